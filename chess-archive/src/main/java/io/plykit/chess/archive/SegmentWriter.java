package io.plykit.chess.archive;

import io.plykit.chess.archive.format.Block;
import io.plykit.chess.archive.format.modelled.BlockCodec;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.LongStream;

/** Packs a PGN stream into blocks, an index and a trailer. Where blocks end depends on the text alone. */
final class SegmentWriter {
    private record Packed(Totals totals, long textChecksum, List<byte[]> streams) {}

    /** A piece counts as at least this many moves, which bounds the pieces in a block. */
    private static final int LEAST_WORK = 16;

    private final Method method;
    private final Trailer previous;
    private final OutputStream out;
    private final ByteArrayOutputStream index = new ByteArrayOutputStream();
    private Totals added = Totals.NONE;
    private long position;

    SegmentWriter(Method method, Trailer previous, OutputStream out) {
        this.method = method;
        this.previous = previous;
        this.out = out;
        position = previous.end();
    }

    /** Writes the segment, and says what it holds. */
    Summary write(InputStream pgn, int threads, long shortcut) throws IOException {
        try (var workers = new Workers<Packed>(threads)) {
            var splitter = new Splitter(pgn);
            for (Block block = gather(splitter); block.pieces() > 0; block = gather(splitter)) {
                Block full = block;
                workers.submit(full.text.length, () -> pack(full));
                while (!workers.hasRoom()) {
                    store(workers.take());
                }
            }
            while (!workers.isIdle()) {
                store(workers.take());
            }
        }
        long blocks = added.get(Totals.BLOCKS);
        byte[] entries = index.toByteArray();
        emit(Frame.write(Frame.INDEX, blocks));
        emit(entries);
        Totals totals = previous.totals().plus(added);
        emit(new Trailer(
                        previous.segment() + 1,
                        previous.end(),
                        shortcut,
                        position,
                        blocks,
                        checksum(entries, entries.length),
                        totals)
                .toBytes());
        out.flush();
        return new Summary(method.level, added, position - (previous.segment() == 0 ? 0 : previous.end()));
    }

    private Block gather(Splitter splitter) throws IOException {
        var block = new Block(Block.FULL / 2 + Block.FULL / 8, Block.LONGEST);
        for (int moves = 0; moves < method.movesInBlock && block.text.length < Block.FULL && splitter.next(); ) {
            block.text.add(splitter.buffer(), splitter.start(), splitter.end());
            block.endPiece(splitter.kind());
            moves += Math.max(splitter.moves(), LEAST_WORK);
        }
        return block;
    }

    private Packed pack(Block block) {
        BlockCodec.Encoded encoded = BlockCodec.encode(block, method.model());
        int length = block.text.length;
        int lines = LineEnds.count(block.text.array, 0, length);
        LongStream counts = LongStream.of(1, block.games(), encoded.plies(), encoded.unreadable(), length, lines);
        LongStream sizes = encoded.streams().stream().mapToLong(stream -> stream.length);
        var totals = new Totals(LongStream.concat(counts, sizes).toArray());
        return new Packed(totals, checksum(block.text.array, length), encoded.streams());
    }

    private void store(Packed packed) throws IOException {
        var joined = new ByteArrayOutputStream();
        packed.streams.forEach(joined::writeBytes);
        byte[] payload = joined.toByteArray();
        Totals before = previous.totals().plus(added);
        index.writeBytes(ByteBuffer.allocate(Trailer.ENTRY)
                .putLong(position)
                .putLong(before.get(Totals.GAMES))
                .array());
        emit(new BlockHeader(
                        method.id,
                        before.get(Totals.BLOCKS) + 1,
                        before.get(Totals.GAMES),
                        before.get(Totals.LINES),
                        packed.totals.get(Totals.GAMES),
                        packed.totals.get(Totals.BYTES),
                        packed.textChecksum,
                        checksum(payload, payload.length),
                        packed.streams.stream()
                                .map(stream -> (long) stream.length)
                                .toList())
                .toBytes());
        emit(payload);
        added = added.plus(packed.totals);
    }

    private static long checksum(byte[] bytes, int length) {
        return Integer.toUnsignedLong(Frame.checksum(bytes, length));
    }

    private void emit(byte[] bytes) throws IOException {
        out.write(bytes);
        position += bytes.length;
    }
}
