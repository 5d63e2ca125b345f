package io.plykit.tictactoe.solver.search;

/**
 * How near a {@link LongWinSearch} is to settling a position, as the side to move sees it. In a table it is
 *
 * <pre>
 * | forMover (28) | forOther (28) | length (8) |
 * </pre>
 *
 * @param forMover about how many more positions must be settled for the mover to get its way: 0 if it has
 * @param forOther the same for the other side
 * @param length once the attacker's win is proved, the most moves that it takes
 */
record ProofNumbers(int forMover, int forOther, int length) {
    static final int INFINITE = (1 << 28) - 1;

    static ProofNumbers moverSucceeds(int length) {
        return new ProofNumbers(0, INFINITE, length);
    }

    static ProofNumbers moverFails(int length) {
        return new ProofNumbers(INFINITE, 0, length);
    }

    static ProofNumbers unpack(long bits) {
        return new ProofNumbers((int) (bits >>> 36), (int) (bits >>> 8) & INFINITE, (int) bits & 255);
    }

    long pack() {
        return ((long) forMover << 36) | ((long) forOther << 8) | length;
    }

    boolean isSettled() {
        return forMover == 0 || forOther == 0;
    }
}
