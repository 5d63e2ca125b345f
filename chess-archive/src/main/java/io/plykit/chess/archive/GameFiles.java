package io.plykit.chess.archive;

import io.plykit.chess.archive.files.compression.CompressingStream;
import io.plykit.chess.archive.files.compression.Compression;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.PgnStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Files of games as streams of PGN. A file of any kind that a {@link GameSource} knows is decoded, all its frames, and
 * reading fails if it is cut or corrupt. Any other is taken as it is.
 */
public final class GameFiles {
    private static final String ARCHIVE_SUFFIX = ".plyz";

    private GameFiles() {}

    /** Returns the file's games as PGN. */
    public static InputStream open(Path file) throws IOException {
        return pgnOf(GameSource.open(file));
    }

    /** Returns the PGN in a stream that has a file of this name. It closes that stream when it is closed or fails. */
    public static InputStream decode(String name, InputStream file) throws IOException {
        return pgnOf(GameSource.of(name, file));
    }

    private static InputStream pgnOf(GameSource source) throws IOException {
        try {
            return new PgnStream(OpenedSource.of(source).open(1), source);
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    /**
     * Returns a buffered stream that compresses a file as its name says: {@code .zst}, {@code .gz}, {@code .xz}, {@code
     * .bz2}, {@code .zip}, or not at all. Closing it completes the file's bytes, and leaves the file open.
     */
    public static OutputStream encode(String name, OutputStream file) {
        return new CompressingStream(name, file);
    }

    /** Returns the name that a file has once it is decoded: {@code x.pgn} for {@code x.pgn.zst} or {@code x.pgn.plyz}. */
    public static String decodedName(String name) {
        return endsAsArchive(name) ? name.substring(0, name.length() - ARCHIVE_SUFFIX.length()) : uncompressed(name);
    }

    /** Returns whether a name is that of an archive: {@code x.plyz}, or {@code x.plyz.gz} and the like. */
    public static boolean namesAnArchive(String name) {
        return endsAsArchive(uncompressed(name));
    }

    private static boolean endsAsArchive(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(ARCHIVE_SUFFIX);
    }

    private static String uncompressed(String name) {
        Compression compression = Compression.ofName(name);
        return compression == null
                ? name
                : name.substring(0, name.length() - compression.suffix().length());
    }
}
