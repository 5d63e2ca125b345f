package io.plykit.tictactoe.solver.blocking;

/**
 * Remembers what cutting a run of lines anew would gain. A move leaves most runs as they were, so the same question
 * comes up again and again. A gain only chooses the run to regroup, so two questions with one hash can cost time, but
 * cannot make a pairing wrong. One instance serves one thread.
 *
 * <pre>
 * | the hash's upper bits (40) | gain (24) |
 * </pre>
 */
final class GainCache {
    static final int ABSENT = -1;

    private static final int SLOT_BITS = 13;
    private static final long GAIN_MASK = (1 << 24) - 1;

    private final long[] entries = new long[1 << SLOT_BITS];

    int get(long hash) {
        long difference = entries[slot(hash)] ^ (hash & ~GAIN_MASK);
        return (difference & ~GAIN_MASK) == 0 ? (int) difference : ABSENT;
    }

    void put(long hash, int gain) {
        entries[slot(hash)] = (hash & ~GAIN_MASK) | Math.min(gain, GAIN_MASK);
    }

    private static int slot(long hash) {
        return (int) (hash >>> -SLOT_BITS);
    }
}
