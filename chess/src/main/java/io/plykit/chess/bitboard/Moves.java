package io.plykit.chess.bitboard;

/**
 * A move packed into an int, with its squares as the mover sees them.
 *
 * <pre>
 * 14    12 11      6 5       0
 * promotion    to       from      promotion is a role, or 0 for none
 * </pre>
 *
 * Castling is the king moving onto its own rook.
 */
public final class Moves {
    /** The null move, which passes the turn. */
    public static final int NULL = 0;

    private Moves() {}

    public static int of(int from, int to) {
        return from | to << 6;
    }

    public static int of(int from, int to, int promotion) {
        return from | to << 6 | promotion << 12;
    }

    public static int from(int move) {
        return move & 63;
    }

    public static int to(int move) {
        return move >> 6 & 63;
    }

    public static int promotion(int move) {
        return move >> 12 & 7;
    }

    /** Converts between the mover's view and White's, given the board's {@link Board#flip}. */
    public static int flipped(int move, int flip) {
        return move == NULL ? NULL : move ^ of(flip, flip);
    }
}
