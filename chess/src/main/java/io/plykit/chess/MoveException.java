package io.plykit.chess;

/** A move that cannot be played. */
public final class MoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** What is wrong with a move. */
    public enum Reason {
        /** The text is not a move in any position. */
        INVALID,
        /** The rules forbid the move in this position. */
        ILLEGAL,
        /** The text fits more than one legal move. */
        AMBIGUOUS
    }

    private final Reason reason;

    MoveException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** Returns what is wrong. */
    public Reason reason() {
        return reason;
    }
}
