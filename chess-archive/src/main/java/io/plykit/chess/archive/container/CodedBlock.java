package io.plykit.chess.archive.container;

import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.format.EncodedBlock;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.LineEnds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A block that is ready to be stored at any place in an archive. */
public final class CodedBlock {
    /** Of this block alone. They include the sizes of its streams. */
    final Totals totals;

    final byte[] payload;
    private final PackingMethod method;
    private final int textChecksum;
    private final int payloadChecksum;

    private CodedBlock(PackingMethod method, Totals totals, int textChecksum, byte[] payload) {
        this.method = method;
        this.totals = totals;
        this.textChecksum = textChecksum;
        this.payload = payload;
        payloadChecksum = Frame.checksum(payload, payload.length);
    }

    static CodedBlock of(PackingMethod method, Block block, EncodedBlock encoded) {
        int length = block.text.length;
        int lines = LineEnds.count(block.text.array, 0, length);
        LongStream counts = LongStream.of(1, block.games(), encoded.plies(), encoded.unreadableGames(), length, lines);
        LongStream sizes = encoded.streams().stream().mapToLong(stream -> stream.length);
        var totals = new Totals(LongStream.concat(counts, sizes).toArray());
        return new CodedBlock(method, totals, Frame.checksum(block.text.array, length), joined(encoded.streams()));
    }

    /**
     * A stored block as it is, checked but not decoded. No block records its plies or its unreadable games, so its totals
     * have none.
     *
     * @param lines how many line ends its text has
     */
    static CodedBlock copyOf(FramedBlock stored, long lines) throws IOException {
        BlockHeader header = stored.header();
        LongStream counts = LongStream.of(1, header.games(), 0, 0, header.length(), lines);
        LongStream sizes = header.streamSizes().stream().mapToLong(Long::longValue);
        var totals = new Totals(LongStream.concat(counts, sizes).toArray());
        return new CodedBlock(header.method(), totals, stored.textChecksum(), stored.checkedPayload());
    }

    /** Its header, where it follows blocks with these totals. */
    BlockHeader headerAfter(Totals before) {
        return new BlockHeader(
                method,
                before.get(Totals.BLOCKS) + 1,
                before.get(Totals.GAMES),
                before.get(Totals.LINES),
                totals.get(Totals.GAMES),
                totals.get(Totals.BYTES),
                Integer.toUnsignedLong(textChecksum),
                Integer.toUnsignedLong(payloadChecksum),
                IntStream.range(0, BlockFormat.STREAMS)
                        .mapToObj(totals::inStream)
                        .toList());
    }

    static byte[] joined(List<byte[]> parts) {
        ByteBuffer joined =
                ByteBuffer.allocate(parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(joined::put);
        return joined.array();
    }
}
