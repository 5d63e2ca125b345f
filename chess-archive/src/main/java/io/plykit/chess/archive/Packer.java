package io.plykit.chess.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Packs PGN, or any other bytes, into an archive that gives the very same bytes back. It streams, and its output does
 * not depend on the number of threads. It is immutable and thread-safe, and closes no stream.
 *
 * <pre>{@code
 * try (InputStream pgn = GameFiles.open(Path.of("games.pgn.zst"));
 *         OutputFile archive = OutputFile.create(Path.of("games.pgn.plyz"))) {
 *     new Packer().withLevel(Level.BEST).pack(pgn, archive.stream());
 *     archive.commit();
 * }
 * }</pre>
 */
public final class Packer {
    private final Level level;
    private final int threads;

    /** Makes a packer at the fast level, which uses as many cores as the heap can feed. */
    public Packer() {
        this(Level.FAST, Runtime.getRuntime().availableProcessors());
    }

    private Packer(Level level, int threads) {
        this.level = level;
        this.threads = threads;
    }

    /** Returns a packer that makes archives of this level. */
    public Packer withLevel(Level level) {
        return new Packer(Objects.requireNonNull(level), threads);
    }

    /** Returns a packer that uses at most this many threads. */
    public Packer withThreads(int threads) {
        return new Packer(level, Workers.checked(threads));
    }

    /** Writes a whole archive. */
    public Summary pack(InputStream pgn, OutputStream archive) throws IOException {
        Method method = Method.current(level);
        archive.write(new Header(method, 0).toBytes());
        return new SegmentWriter(method, Trailer.NONE, archive).write(pgn, threads, 0);
    }

    /**
     * Adds games to an archive, at the level that it has, in time that follows the new games alone. A missing archive
     * is made. Whenever this is stopped, the archive has all of the new games or none. It waits for any other append.
     *
     * @return what was added
     * @throws ArchiveException if the file is no archive, or has a damaged end; it is then left as it is
     */
    public Summary append(InputStream pgn, Path archive) throws IOException {
        if (Files.exists(archive)) {
            return Appender.append(pgn, archive, threads);
        }
        try (OutputFile file = OutputFile.create(archive)) {
            Summary summary = pack(pgn, file.stream());
            try {
                file.commit();
                return summary;
            } catch (FileAlreadyExistsException e) {
                // Another append has made the archive meanwhile.
                try (InputStream packed = new UnpackedStream(Files.newInputStream(file.draft()))) {
                    return Appender.append(packed, archive, threads);
                }
            }
        }
    }
}
