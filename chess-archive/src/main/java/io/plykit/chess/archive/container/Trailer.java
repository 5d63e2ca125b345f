package io.plykit.chess.archive.container;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The frame that ends a segment: the blocks of one pack or append, and their index. The index is just before it, and
 * has for each block its offset and the number of games before it, 8 bytes each.
 *
 * @param segment counted from 1
 * @param start where the segment starts, and so where the trailer before it ends
 * @param shortcut where the trailer of segment {@code segment & (segment - 1)} ends, or 0. These links reach any of n
 *     segments in O(log² n) steps.
 * @param offset where this frame starts
 * @param blocks in this segment
 * @param totals of the whole archive up to here
 */
public record Trailer(
        long segment, long start, long shortcut, long offset, long blocks, long indexChecksum, Totals totals) {
    /** The size of a block's entry in the index. */
    public static final int ENTRY = 16;

    /** Stands for the trailer before the first segment, which has none. */
    static final Trailer NONE = new Trailer(0, 0, 0, 0, 0, 0, Totals.NONE);

    /** How many numbers come before the totals. */
    private static final int FIXED = 6;

    public static @Nullable Trailer parse(byte[] frame) {
        long[] n = Frame.read(frame, Frame.TRAILER, FIXED + Totals.COUNT);
        return n == null
                ? null
                : new Trailer(n[0], n[1], n[2], n[3], n[4], n[5], new Totals(Arrays.copyOfRange(n, FIXED, n.length)));
    }

    public byte[] toBytes() {
        LongStream fixed = LongStream.of(segment, start, shortcut, offset, blocks, indexChecksum);
        return Frame.write(
                Frame.TRAILER,
                LongStream.concat(fixed, IntStream.range(0, Totals.COUNT).mapToLong(totals::get))
                        .toArray());
    }

    public long end() {
        return segment == 0 ? Header.SIZE : offset + toBytes().length;
    }

    long blocksBefore() {
        return totals.get(Totals.BLOCKS) - blocks;
    }

    long indexStart() {
        return offset - ENTRY * blocks;
    }
}
