package io.plykit.chess.pgn.comments;

/** A place in a comment's bytes, and the reading of the numbers that comments hold. */
final class CommentCursor {
    /** In place of a number: there is none here. */
    static final long NONE = -1;

    private static final int MOST_DIGITS = 9;

    byte[] text = {};
    int at;
    int end;

    /** Whether the last {@link #thousandths} had more digits that were not zeros. */
    boolean droppedDigits;

    /** The byte here, or 0 at the end. */
    int peek() {
        return at < end ? text[at] : 0;
    }

    boolean take(char wanted) {
        boolean found = at < end && text[at] == wanted;
        at += found ? 1 : 0;
        return found;
    }

    boolean take(String wanted) {
        boolean found = at + wanted.length() <= end;
        for (int i = 0; found && i < wanted.length(); i++) {
            found = text[at + i] == wanted.charAt(i);
        }
        at += found ? wanted.length() : 0;
        return found;
    }

    /** Returns whether there was any white space. */
    boolean skipSpace() {
        int first = at;
        while (at < end && isSpace(text[at])) {
            at++;
        }
        return at > first;
    }

    /** Goes to the next such byte, or to the end. */
    void skipTo(char wanted) {
        while (at < end && text[at] != wanted) {
            at++;
        }
    }

    /** Takes a sign, if there is one, and returns 1 or -1. */
    int sign() {
        return take('+') || !take('-') ? 1 : -1;
    }

    /** Reads one to nine digits. */
    long wholeNumber() {
        int first = at;
        long number = 0;
        for (; isAtDigit(); at++) {
            number = 10 * number + text[at] - '0';
        }
        return at == first || at - first > MOST_DIGITS ? NONE : number;
    }

    /** Reads the digits after a point, of which three count. */
    long thousandths() {
        int first = at;
        long value = 0;
        for (int weight = 100; isAtDigit(); at++, weight /= 10) {
            value += (long) weight * (text[at] - '0');
            droppedDigits |= weight == 0 && text[at] != '0';
        }
        return at == first ? NONE : value;
    }

    /** Reads {@code [[hours:]minutes:]seconds[.fraction]} as milliseconds. The point may be a comma. */
    long time() {
        droppedDigits = false;
        long seconds = wholeNumber();
        for (int colons = 0; colons < 2 && seconds != NONE && take(':'); colons++) {
            long next = wholeNumber();
            seconds = next == NONE ? NONE : 60 * seconds + next;
        }
        long fraction = 0;
        if ((peek() == '.' || peek() == ',') && at + 1 < end && isDigit(text[at + 1])) {
            at++;
            fraction = thousandths();
        }
        return seconds == NONE ? NONE : 1000 * seconds + fraction;
    }

    boolean isAtDigit() {
        return at < end && isDigit(text[at]);
    }

    boolean isAtLetter() {
        return (peek() | 0x20) >= 'a' && (peek() | 0x20) <= 'z';
    }

    /** Whether a word ends here: at white space, a comma, or the end. */
    boolean isAtWordEnd() {
        return at == end || text[at] == ',' || isSpace(text[at]);
    }

    private static boolean isDigit(byte c) {
        return c >= '0' && c <= '9';
    }

    static boolean isSpace(byte c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
