package io.plykit.chess.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Reads an archive from front to back, so it may come from a pipe. It is immutable and thread-safe, and closes no
 * stream. Only text that has passed its checksum is ever written. {@link Archive} seeks instead.
 *
 * <pre>{@code
 * new Unpacker().unpack(Files.newInputStream(archive), System.out);
 * }</pre>
 */
public final class Unpacker {
    final int threads;

    /** Makes an unpacker that uses as many cores as the heap can feed. */
    public Unpacker() {
        this(Runtime.getRuntime().availableProcessors());
    }

    private Unpacker(int threads) {
        this.threads = threads;
    }

    /** Returns an unpacker that uses at most this many threads. */
    public Unpacker withThreads(int threads) {
        return new Unpacker(Workers.checked(threads));
    }

    /**
     * Writes the very bytes that were packed.
     *
     * @throws ArchiveException if the archive cannot be read; the blocks before the fault have been written
     */
    public Summary unpack(InputStream archive, OutputStream pgn) throws IOException {
        FrameReader frames = FrameReader.fromStart(archive);
        new GameRange(1, GameRange.OPEN).write(frames, threads, pgn);
        return frames.finish();
    }

    /**
     * Writes the text of some games, as {@link Archive#unpack} does. The blocks before them are read, but not decoded.
     *
     * @throws IllegalArgumentException if the range goes past the end; the games that exist have been written
     */
    public void unpack(InputStream archive, long first, long last, OutputStream pgn) throws IOException {
        var range = new GameRange(first, last);
        FrameReader frames = FrameReader.fromStart(archive);
        range.write(frames, threads, pgn);
        range.requireWithin(frames.games());
    }

    /**
     * Writes some games of an archive that is open, decoding on this unpacker's threads.
     *
     * @see Archive#unpack
     */
    public void unpack(Archive archive, long first, long last, OutputStream pgn) throws IOException {
        archive.unpack(new GameRange(first, last), threads, pgn);
    }

    /**
     * Writes every undamaged block, whatever has become of the header, the index and the other blocks.
     *
     * @throws ArchiveException if nothing shows that this is an archive, or it is from a newer version
     */
    public Salvage salvage(InputStream archive, OutputStream pgn) throws IOException {
        return new Salvager(archive).salvage(threads, pgn);
    }
}
