package io.plykit.tictactoe.solver.search;

/**
 * How near a {@link LongWinSearch} is to settling a position, as the side to move sees it. In a table it is
 *
 * <pre>
 * | forMover (32) | forOther (32) |    | length (32) | move (32) |
 * </pre>
 *
 * @param forMover about how much work is left for the mover to get its way: 0 if it has
 * @param forOther the same for the other side
 * @param length once the attacker's win is proved, the most moves that it takes
 * @param move the move by which the mover got its way, or else {@link Search#NO_MOVE}
 */
record ProofNumbers(int forMover, int forOther, int length, int move) {
    static final int INFINITE = Integer.MAX_VALUE;
    static final int LONGS = 2;

    /** The numbers of a position that is not settled. They stay finite, however large the ones given. */
    static ProofNumbers open(long forMover, long forOther) {
        return new ProofNumbers(finite(forMover), finite(forOther), 0, Search.NO_MOVE);
    }

    private static int finite(long number) {
        return (int) Math.min(number, INFINITE - 1);
    }

    static ProofNumbers moverSucceeds(int length, int move) {
        return new ProofNumbers(0, INFINITE, length, move);
    }

    static ProofNumbers moverFails(int length) {
        return new ProofNumbers(INFINITE, 0, length, Search.NO_MOVE);
    }

    static ProofNumbers unpack(long[] value) {
        return new ProofNumbers((int) (value[0] >> 32), (int) value[0], (int) (value[1] >> 32), (int) value[1]);
    }

    long[] pack() {
        return new long[] {join(forMover, forOther), join(length, move)};
    }

    private static long join(int upper, int lower) {
        return ((long) upper << 32) | Integer.toUnsignedLong(lower);
    }

    /** The numbers of the position before, in which the other side had no move but the one that led here. */
    ProofNumbers beforeOnlyMove(int cell) {
        if (isSettled()) {
            return forOther == 0 ? moverSucceeds(length + 1, cell) : moverFails(length);
        }
        return open(/* forMover= */ forOther, /* forOther= */ forMover);
    }

    ProofNumbers withMove(int cell) {
        return new ProofNumbers(forMover, forOther, length, cell);
    }

    boolean isSettled() {
        return forMover == 0 || forOther == 0;
    }
}
