package io.plykit.chess.search.where;

/** A fault in the text of an expression. The message is the reason alone. */
public final class ExpressionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final int offset;

    ExpressionException(int offset, String reason) {
        super(reason);
        this.offset = offset;
    }

    /** How many characters of the text come before the fault. */
    public int offset() {
        return offset;
    }
}
