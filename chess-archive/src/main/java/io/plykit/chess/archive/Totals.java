package io.plykit.chess.archive;

import io.plykit.chess.archive.format.modelled.context.BlockStream;
import java.util.Arrays;

/** Counts over some blocks, in the order in which a trailer stores them. It is immutable. */
final class Totals {
    static final int BLOCKS = 0;
    static final int GAMES = 1;
    static final int PLIES = 2;
    static final int UNREADABLE = 3;
    static final int BYTES = 4;
    static final int LINES = 5;

    /** From here on, the bytes in each {@link BlockStream}. */
    static final int STREAMS = 6;

    static final int COUNT = STREAMS + BlockStream.values().length;
    static final Totals NONE = new Totals(new long[COUNT]);

    private final long[] counts;

    Totals(long[] counts) {
        this.counts = counts;
    }

    long get(int count) {
        return counts[count];
    }

    long inStreams() {
        return Arrays.stream(counts, STREAMS, COUNT).sum();
    }

    Totals plus(Totals other) {
        long[] sums = new long[COUNT];
        Arrays.setAll(sums, i -> counts[i] + other.counts[i]);
        return new Totals(sums);
    }
}
