package io.plykit.chess.search;

import io.plykit.chess.archive.Level;
import io.plykit.chess.search.files.SearchedFile;
import java.util.Optional;

/** One file of a {@link GameCollection}, as it was at some time. It is immutable. */
public final class CollectionFile {
    private final String name;
    private final long bytes;
    private final Optional<Level> level;

    CollectionFile(SearchedFile file) {
        name = file.name().name();
        bytes = file.source().size().orElse(0);
        level = file.source().level();
    }

    /** Returns the name that matches and notes give it. */
    public String name() {
        return name;
    }

    /** Returns its size as it is stored. */
    public long bytes() {
        return bytes;
    }

    /** Returns its level, if it is an archive. */
    public Optional<Level> level() {
        return level;
    }
}
