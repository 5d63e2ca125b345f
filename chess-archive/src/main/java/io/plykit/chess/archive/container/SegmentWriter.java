package io.plykit.chess.archive.container;

import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.PieceSink;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Packs pieces into blocks, an index and a trailer. Where blocks end depends on the pieces alone. */
public final class SegmentWriter implements PieceSink, AutoCloseable {
    /** Even a piece without moves takes about as long to code as this many moves do. */
    private static final int LEAST_MOVES = 16;

    private static final int FIRST_CAPACITY = 1 << 16;

    private final PackingMethod method;
    private final BlockFormat format;
    private final Trailer previous;
    private final long shortcut;
    private final OutputStream out;
    private final Workers<CodedBlock> workers;
    private final ByteArrayOutputStream index = new ByteArrayOutputStream();
    private @Nullable Consumer<Block> listener;
    private Block gathered;
    private int gatheredMoves;
    private long games;
    private Totals written = Totals.NONE;
    private long position;

    /** Starts the segment that comes after a trailer. */
    public SegmentWriter(PackingMethod method, Trailer previous, long shortcut, OutputStream out, int threads) {
        this.method = method;
        this.previous = previous;
        this.shortcut = shortcut;
        this.out = out;
        format = method.format();
        workers = new Workers<>(threads, format.fullBytes(), format.heapPerThread());
        gathered = new Block(FIRST_CAPACITY, format.longestText());
        position = previous.end();
    }

    /** Writes the header of a new archive, and starts its first segment. */
    public static SegmentWriter newArchive(PackingMethod method, OutputStream out, int threads) throws IOException {
        out.write(new Header(method, 0).toBytes());
        return new SegmentWriter(method, Trailer.NONE, 0, out, threads);
    }

    /** Shows each block to a listener before it is coded, on the thread that adds the pieces. */
    public void showBlocksTo(Consumer<Block> newListener) {
        listener = newListener;
    }

    /** The games that it has been given so far. */
    public long games() {
        return games;
    }

    /** Adds the piece that a splitter is at. */
    public void add(Splitter piece) throws IOException {
        add(piece.buffer(), piece.start(), piece.end(), piece.kind(), countsMoves() ? piece.moves() : 0);
    }

    @Override
    public void add(Block block, int first, int end) throws IOException {
        for (int piece = first; piece < end; piece++) {
            add(block.text.array, block.start(piece), block.end(piece), block.kind(piece));
        }
    }

    /** Adds one piece with these boundaries, wherever the PGN reader would put them. */
    public void add(byte[] text, int from, int to, Splitter.Kind kind) throws IOException {
        int moves = 0;
        if (countsMoves() && kind == Splitter.Kind.GAME) {
            for (var splitter = new Splitter(text, from, to); splitter.next(); ) {
                moves += splitter.moves();
            }
        }
        add(text, from, to, kind, moves);
    }

    private boolean countsMoves() {
        return format.fullMoves() != BlockFormat.UNLIMITED;
    }

    private void add(byte[] text, int from, int to, Splitter.Kind kind, int moves) throws IOException {
        gathered.add(text, from, to, kind);
        gatheredMoves += Math.max(moves, LEAST_MOVES);
        games += kind == Splitter.Kind.TEXT ? 0 : 1;
        if (gatheredMoves >= format.fullMoves()
                || gathered.text.length >= format.fullBytes()
                || gathered.pieces() >= format.fullPieces()) {
            // The next block will be about as long as this one, so it is given room for a little more.
            int expected = Math.min(gathered.text.length, format.fullBytes());
            endBlock(expected + expected / 8);
        }
    }

    /** Whether a stored block may be added as it is. A listener would not be shown its text. */
    boolean takesCopyOf(FramedBlock stored) {
        return stored.header().method() == method && listener == null;
    }

    /** Adds a block that is coded already, after ending any that was being gathered. */
    void add(CodedBlock block) throws IOException {
        endBlock(FIRST_CAPACITY);
        games += block.totals.get(Totals.GAMES);
        if (workers.isIdle()) {
            store(block);
        } else {
            submit(new Job<>(block.payload.length, () -> block));
        }
    }

    /** Adds to the trailer's counts those of blocks that were copied. */
    void addCounts(long plies, long unreadableGames) {
        written = written.plus(Totals.ofPlies(plies, unreadableGames));
    }

    private void endBlock(int nextCapacity) throws IOException {
        Block full = gathered;
        if (full.pieces() > 0) {
            if (listener != null) {
                listener.accept(full);
            }
            submit(new Job<>(full.text.length, () -> CodedBlock.of(method, full, format.encode(full))));
            gathered = new Block(nextCapacity, format.longestText());
            gatheredMoves = 0;
        }
    }

    private void submit(Job<CodedBlock> job) throws IOException {
        workers.submit(job);
        while (!workers.hasRoom()) {
            store(workers.take());
        }
    }

    /** Writes the rest of the segment, and says what the segment holds. */
    public Contents finish() throws IOException {
        endBlock(0);
        while (!workers.isIdle()) {
            store(workers.take());
        }
        long blocks = written.get(Totals.BLOCKS);
        byte[] entries = index.toByteArray();
        byte[] indexFrame = Frame.write(Frame.INDEX, blocks);
        var trailer = new Trailer(
                previous.segment() + 1,
                previous.end(),
                shortcut,
                position + indexFrame.length + entries.length,
                blocks,
                Integer.toUnsignedLong(Frame.checksum(entries, entries.length)),
                previous.totals().plus(written));
        boolean appends = previous.segment() > 0;
        byte[] mark = appends ? UnfinishedAppend.mark(trailer.end()) : new byte[0];
        emit(List.of(indexFrame, entries, trailer.toBytes(), mark));
        out.flush();
        return new Contents(
                method, written, previous.totals().get(Totals.GAMES), trailer.end() - (appends ? previous.end() : 0));
    }

    /** The counts of an append that has added no game. */
    public Contents nothing() {
        return new Contents(method, Totals.NONE, previous.totals().get(Totals.GAMES), 0);
    }

    private void store(CodedBlock block) throws IOException {
        Totals before = previous.totals().plus(written);
        index.writeBytes(ByteBuffer.allocate(Trailer.ENTRY)
                .putLong(position)
                .putLong(before.get(Totals.GAMES))
                .array());
        emit(List.of(block.headerAfter(before).toBytes(), block.payload));
        written = written.plus(block.totals);
    }

    /** One write, so that a killed process almost never leaves some of the parts without the others. */
    private void emit(List<byte[]> parts) throws IOException {
        byte[] bytes = CodedBlock.joined(parts);
        out.write(bytes);
        position += bytes.length;
    }

    @Override
    public void close() {
        workers.close();
    }
}
