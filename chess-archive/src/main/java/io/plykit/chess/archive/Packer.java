package io.plykit.chess.archive;

import io.plykit.chess.archive.container.PackingMethod;
import io.plykit.chess.archive.container.SegmentWriter;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.PgnStream;
import io.plykit.chess.archive.source.PgnTextReader;
import io.plykit.chess.archive.source.SourceReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
    /** The name of a stream in messages. */
    private static final String INPUT = "the input";

    private final Level level;
    final int threads;
    final @Nullable Charset sourceEncoding;
    final @Nullable GameSieve sieve;

    /** Makes a packer at the fast level, which uses as many cores as the heap has room for. */
    public Packer() {
        this(Level.FAST, Runtime.getRuntime().availableProcessors(), null, null);
    }

    private Packer(Level level, int threads, @Nullable Charset sourceEncoding, @Nullable GameSieve sieve) {
        this.level = level;
        this.threads = threads;
        this.sourceEncoding = sourceEncoding;
        this.sieve = sieve;
    }

    /** Returns a packer that makes archives of this level. */
    public Packer withLevel(Level level) {
        return new Packer(Objects.requireNonNull(level), threads, sourceEncoding, sieve);
    }

    /** Returns a packer that uses at most this many threads. */
    public Packer withThreads(int threads) {
        return new Packer(level, Workers.requirePositive(threads), sourceEncoding, sieve);
    }

    /**
     * Returns a packer that converts each stream and source from this encoding to UTF-8. A byte that does not fit the
     * encoding is an {@link IOException} that gives its place.
     */
    public Packer withSourceEncoding(Charset encoding) {
        return new Packer(level, threads, Objects.requireNonNull(encoding), sieve);
    }

    /** Returns a packer that takes from each stream and source only the games that pass the sieve. */
    public Packer withSieve(GameSieve sieve) {
        return new Packer(level, threads, sourceEncoding, Objects.requireNonNull(sieve));
    }

    /** Writes a whole archive. From a stream that {@link GameFiles} has just opened, games keep their boundaries. */
    public Summary pack(InputStream pgn, OutputStream archive) throws IOException {
        SourceReader decoded = PgnStream.unreadReader(pgn);
        try (ArchiveWriter writer = writerTo(archive)) {
            return write(decoded == null ? PgnTextReader.of(INPUT, unclosable(pgn)) : decoded, writer);
        }
    }

    /**
     * Adds games to an archive, as {@link #appenderTo} does. A stream that is compressed, or an archive, is decoded.
     *
     * @return what was added
     * @throws NoGamesException if the stream has no game; the archive is then left as it is
     */
    public Summary append(InputStream pgn, Path archive) throws IOException {
        SourceReader decoded = PgnStream.unreadReader(pgn);
        try (ArchiveWriter writer = appenderTo(archive)) {
            if (decoded != null) {
                return write(decoded, writer);
            }
            try (SourceReader reader =
                    OpenedSource.ofStream(INPUT, pgn, () -> {}).open(1)) {
                return write(reader, writer);
            }
        }
    }

    private static Summary write(SourceReader reader, ArchiveWriter writer) throws IOException {
        writer.addAll(reader);
        writer.finish();
        return writer.summary();
    }

    private static InputStream unclosable(InputStream in) {
        return new FilterInputStream(in) {
            @Override
            public void close() {}
        };
    }

    /** Begins a new archive. */
    public ArchiveWriter writerTo(OutputStream archive) throws IOException {
        return new ArchiveWriter(this, SegmentWriter.newArchive(PackingMethod.current(level), archive, threads), null);
    }

    /** Begins an append whose games come from no file that it need know of. */
    public ArchiveWriter appenderTo(Path archive) throws IOException {
        return appenderTo(archive, List.of());
    }

    /**
     * Begins an append, at the level that the archive has, in time that follows the new games alone. It first waits for
     * any other append. Whenever it is stopped, the archive has all of the new games or none. A missing archive is made.
     *
     * @param inputs the files that the games come from, as for {@link OutputFile#create(Path, List)}
     * @throws ArchiveException if the file is no archive, has a damaged end, or goes on after its end with other than an
     *     unfinished append; it is then left as it is
     */
    public ArchiveWriter appenderTo(Path archive, List<Path> inputs) throws IOException {
        var append = new Append(archive, inputs);
        ArchiveWriter writer = null;
        try {
            writer = new ArchiveWriter(this, append.begin(level, threads, sieve), append);
            return writer;
        } finally {
            if (writer == null) {
                append.close();
            }
        }
    }
}
