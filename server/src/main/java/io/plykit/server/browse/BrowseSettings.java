package io.plykit.server.browse;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code plykit browse} was told.
 *
 * @param port 0 takes any free port
 * @param threads the most that one search uses
 * @param timeLimit how long a search may take, and how long a download may go without a match
 * @param engine the program of a UCI engine, if there is one
 * @param usesIndex whether searches use the files' indexes, and a temporary one is made for files without
 */
public record BrowseSettings(
        List<NamedFile> files,
        String host,
        int port,
        int threads,
        Charset charset,
        Duration timeLimit,
        @Nullable String engine,
        boolean usesIndex) {
    /** A regular file of games, and what the page calls it. */
    public record NamedFile(String name, Path path) {}
}
