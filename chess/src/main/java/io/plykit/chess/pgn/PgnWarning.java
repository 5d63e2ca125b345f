package io.plykit.chess.pgn;

/** Something in a readable game's text that the reader has left out or overruled. It is immutable. */
public final class PgnWarning {
    /** What was left out or overruled. A later version may add kinds. */
    public enum Kind {
        /** A variation ends early, at a word that is no legal move. */
        VARIATION_CUT,
        /** The result after the moves contradicts the Result tag, and counts. */
        RESULT_OVERRULED,
        /** A {@code %clk} command cannot be read, is out of range, or is finer than a millisecond. */
        CLOCK_LOST,
        /** A tag is not written as one, and is left out. */
        TAG_MALFORMED,
        /** A tag comes twice with different values, of which the later counts. */
        TAG_OVERRULED,
        /** Moves stand after the result, and are left out. */
        MOVES_AFTER_RESULT,
        /** White has a move numbered 1 again, and it counts as the next move of the same game. */
        NUMBERS_START_AGAIN
    }

    private final Kind kind;
    private final String message;

    /** Makes a warning. */
    public PgnWarning(Kind kind, String message) {
        this.kind = kind;
        this.message = message;
    }

    /** Returns what was left out or overruled. */
    public Kind kind() {
        return kind;
    }

    /** Returns the message, such as {@code the malformed tag Round is left out}. */
    @Override
    public String toString() {
        return message;
    }
}
