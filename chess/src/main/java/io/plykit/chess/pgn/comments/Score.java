package io.plykit.chess.pgn.comments;

/** The last score that was read, as it was written: {@code -0.32}, {@code 31}, {@code #-3} or {@code +M5}. */
final class Score {
    /** No score is larger, so that each fits into {@link Evaluations}. */
    private static final long LARGEST = 999_999;

    /** 1 or -1. */
    int sign;

    /** The digits before any point. */
    int whole;

    boolean isMate;
    boolean hasSign;
    int decimals;
    private int hundredths;

    /** Returns whether a score is here. */
    boolean read(CommentCursor in) {
        int start = in.at;
        sign = in.sign();
        hasSign = in.at > start;
        isMate = in.take('#') || in.take('M');
        if (isMate && !hasSign) {
            sign = in.sign();
        }
        long digits = !isMate && in.peek() == '.' ? 0 : in.wholeNumber();
        boolean hasPoint = !isMate && in.take('.');
        int point = in.at;
        long fraction = hasPoint ? in.thousandths() : 0;
        decimals = in.at - point;
        whole = (int) digits;
        hundredths = (int) (fraction + 5) / 10;
        return digits != CommentCursor.NONE && digits <= LARGEST && fraction != CommentCursor.NONE;
    }

    /** The score as pawns, or as moves to mate. */
    int evaluation() {
        return isMate ? Evaluations.ofMate(sign * whole) : Evaluations.ofCentipawns(sign * (100 * whole + hundredths));
    }
}
