package io.plykit.chess.pgn.comments;

/**
 * An engine's judgement for White, packed into an int: twice the centipawns, or twice the moves to mate plus one. Indexed
 * archives store this number, so it can never change.
 */
public final class Evaluations {
    /** There is no evaluation. */
    public static final int NONE = Integer.MIN_VALUE;

    private Evaluations() {}

    public static int ofCentipawns(int centipawns) {
        return 2 * centipawns;
    }

    /** A mate in so many moves, which are negative when Black mates. */
    public static int ofMate(int moves) {
        return 2 * moves + 1;
    }

    public static boolean isMate(int evaluation) {
        return (evaluation & 1) != 0;
    }

    /** The moves to mate, or else the centipawns. */
    public static int amount(int evaluation) {
        return evaluation >> 1;
    }

    /** The same evaluation, as the other side sees it. */
    static int forOtherSide(int evaluation) {
        return evaluation == NONE ? NONE : 2 * -amount(evaluation) + (evaluation & 1);
    }
}
