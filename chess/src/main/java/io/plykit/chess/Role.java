package io.plykit.chess;

/** A kind of piece. */
public enum Role {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING;

    /** Returns the English capital letter: one of {@code PNBRQK}. */
    public char letter() {
        return "PNBRQK".charAt(ordinal());
    }
}
