package io.plykit.chess.archive;

import io.plykit.chess.archive.container.BlockSource;
import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.FrameReader;
import io.plykit.chess.archive.container.salvage.Salvager;
import io.plykit.chess.archive.files.ComparingStream;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.source.ArchiveReader;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.PieceSink;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;

/**
 * Gives back what an archive holds. It reads from front to back, so the archive may come from a pipe, and seeks where
 * it can. It is immutable and thread-safe, and closes no stream. Only text that has passed its checksum is ever written.
 *
 * <pre>{@code
 * new Unpacker().unpack(Files.newInputStream(archive), System.out);
 * }</pre>
 */
public final class Unpacker {
    private static final GameRange ALL = new GameRange(1, Long.MAX_VALUE);

    private final int threads;

    /** Makes an unpacker that uses as many cores as the heap has room for. */
    public Unpacker() {
        this(Runtime.getRuntime().availableProcessors());
    }

    private Unpacker(int threads) {
        this.threads = threads;
    }

    /** Returns an unpacker that uses at most this many threads. */
    public Unpacker withThreads(int threads) {
        return new Unpacker(Workers.requirePositive(threads));
    }

    /**
     * Writes the very bytes that were packed.
     *
     * @throws ArchiveException if the archive cannot be read; the blocks before the fault have been written
     */
    public Summary unpack(InputStream archive, OutputStream pgn) throws IOException {
        FrameReader frames = FrameReader.ofStream(archive);
        write(frames, ALL, pgn);
        return new Summary(frames.finish());
    }

    /**
     * Writes the text of some games, as {@link Archive#unpack} does. The blocks before them are read, but not decoded.
     *
     * @throws IllegalArgumentException if the range goes past the end; the games that exist have been written
     */
    public void unpack(InputStream archive, long first, long last, OutputStream pgn) throws IOException {
        var range = new GameRange(first, last);
        FrameReader frames = FrameReader.ofStream(archive);
        write(frames, range, pgn);
        range.requireWithin(frames.games());
    }

    /**
     * Writes some games of an archive that is open, decoding on this unpacker's threads.
     *
     * @see Archive#unpack
     */
    public void unpack(Archive archive, long first, long last, OutputStream pgn) throws IOException {
        var range = new GameRange(first, last);
        write(archive.blocksOf(range), range, pgn);
    }

    private void write(FrameReader frames, GameRange range, OutputStream pgn) throws IOException {
        write(frames, frames.method().format(), range, PieceSink.writingTo(pgn));
        pgn.flush();
    }

    /** Text after the range's last game belongs to that game, and may lie in the next block. */
    private void write(BlockSource blocks, BlockFormat format, GameRange range, PieceSink sink) throws IOException {
        Splits.ofBlocks(blocks, format, () -> {})
                .from(range.first())
                .through(split -> split.lastGame() > range.last())
                .map(threads, split -> Map.entry(split.gamesBefore(), split.text()))
                .forEach(decoded -> {
                    long before = decoded.getKey();
                    Block block = decoded.getValue();
                    boolean fromStart = range.first() == 1 || range.first() <= before;
                    int first = fromStart ? 0 : block.pieceOf(range.first() - 1 - before);
                    sink.add(block, first, block.pieceOf(range.last() - before));
                });
    }

    /**
     * Gives a writer the very bytes that were packed, with the games' boundaries. It does not finish the writer.
     *
     * @throws ArchiveException if the source is no archive, or cannot be read
     */
    public Summary unpack(GameSource archive, GameWriter out) throws IOException {
        try (ArchiveReader reader = OpenedSource.of(archive).openArchive(1)) {
            write(reader, reader.format(), ALL, out.pieces());
            return new Summary(reader.finish());
        }
    }

    /**
     * Gives a writer some of the games. It does not finish the writer.
     *
     * @throws IllegalArgumentException if the range goes past the end; from a pipe, the games that exist have been given
     */
    public void unpack(GameSource archive, GameRange range, GameWriter out) throws IOException {
        Optional<Contents> known = OpenedSource.of(archive).contents();
        known.ifPresent(contents -> range.requireWithin(contents.games()));
        try (ArchiveReader reader = OpenedSource.of(archive).openArchive(range.first())) {
            write(reader, reader.format(), range, out.pieces());
            range.requireWithin(reader.games());
        }
    }

    /**
     * Decodes all of an archive and checks it.
     *
     * @throws ArchiveException if it is damaged, or {@link GameSource#hasStrayBytes has stray bytes}
     */
    public Summary verify(GameSource archive) throws IOException {
        return verify(archive, OutputStream.nullOutputStream());
    }

    /**
     * Verifies an archive, and compares it with the PGN of another source, byte for byte.
     *
     * @throws IOException also if they differ; the message says where
     */
    public Summary verify(GameSource archive, GameSource original) throws IOException {
        try (InputStream expected = original.pgn()) {
            var comparison = new ComparingStream(expected, "the archive is sound, but differs from " + original.name());
            Summary summary = verify(archive, comparison);
            comparison.requireEnd();
            return summary;
        }
    }

    private Summary verify(GameSource archive, OutputStream pgn) throws IOException {
        Summary summary = unpack(archive, GameWriter.ofPgn(pgn));
        if (archive.hasStrayBytes()) {
            throw ArchiveFaults.damaged(
                    archive.name() + ": there are other bytes after the archive's end, at byte " + summary.bytes());
        }
        return summary;
    }

    /**
     * Writes every undamaged block, whatever has become of the header, the index and the other blocks. That includes the
     * blocks of other archives that were joined to it, but not those of an unfinished append.
     *
     * @throws ArchiveException if nothing shows that this is an archive, or it is from a newer version
     */
    public Salvage salvage(InputStream archive, OutputStream pgn) throws IOException {
        var salvage = new Salvage(Salvager.salvage(archive, threads, PieceSink.writingTo(pgn)));
        pgn.flush();
        return salvage;
    }

    /**
     * Gives a writer every undamaged block, with the games' boundaries. It does not finish the writer.
     *
     * @see #salvage(InputStream, OutputStream)
     */
    public Salvage salvage(GameSource archive, GameWriter out) throws IOException {
        try (InputStream in = OpenedSource.of(archive).decompressed()) {
            return new Salvage(Salvager.salvage(in, threads, out.pieces()));
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(archive.name(), e);
        }
    }
}
