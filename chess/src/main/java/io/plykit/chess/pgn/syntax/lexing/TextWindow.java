package io.plykit.chess.pgn.syntax.lexing;

import io.plykit.chess.pgn.syntax.LineEnds;

/**
 * The part of a byte array that is being read as PGN, with the questions about lines and blanks that every scanner
 * asks. It notes when anything looks past its end, since more text might then have changed an answer.
 */
public final class TextWindow {
    public byte[] bytes = {};
    public int first;
    public int limit;
    public boolean sawLimit;

    public void reset(byte[] text, int from, int to) {
        bytes = text;
        first = from;
        limit = to;
        sawLimit = false;
    }

    /** The byte here, or -1 past the end. */
    public int at(int index) {
        if (index < limit) {
            return bytes[index] & 255;
        }
        sawLimit = true;
        return -1;
    }

    boolean matches(int index, byte[] expected) {
        for (int i = 0; i < expected.length; i++) {
            if (at(index + i) != (expected[i] & 255)) {
                return false;
            }
        }
        return true;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c | 32) >= 'a' && (c | 32) <= 'z';
    }

    static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    int skipDigits(int from) {
        int i = from;
        while (isDigit(at(i))) {
            i++;
        }
        return i;
    }

    /** The character of two or three bytes of UTF-8 that starts here, or -1. */
    public int wideCharacter(int i) {
        int c = at(i);
        if (c < 0xC2 || c > 0xEF || (at(i + 1) & 0xC0) != 0x80) {
            return -1;
        } else if (c < 0xE0) {
            return (c & 31) << 6 | (at(i + 1) & 63);
        }
        return (at(i + 2) & 0xC0) == 0x80 ? (c & 15) << 12 | (at(i + 1) & 63) << 6 | (at(i + 2) & 63) : -1;
    }

    /** How many bytes the blank here has: a space, a tab or an {@linkplain Invisibles invisible character}. 0 if none. */
    int blankLength(int i) {
        int c = at(i);
        if (c < 0x7F) {
            return c == ' ' || c == '\t' ? 1 : 0;
        } else if (c == 0x7F || (c == 0xA0 && (i == first || bytes[i - 1] >= 0 || bytes[i - 1] == (byte) 0xA0))) {
            // A0 that continues no character of UTF-8 is the no-break space of Latin-1.
            return 1;
        }
        int character = wideCharacter(i);
        return Invisibles.isSpace(character) || Invisibles.hasNoWidth(character) ? (c < 0xE0 ? 2 : 3) : 0;
    }

    /** Passes the blanks within a line. */
    public int skipBlanks(int from) {
        int i = from;
        for (int length = blankLength(i); length > 0; length = blankLength(i)) {
            i += length;
        }
        return i;
    }

    /** Passes blanks, line ends and control characters. */
    public int skipSpace(int from) {
        int i = from;
        while (true) {
            int c = at(i);
            int length = c < 0x7F ? (c >= 0 && c <= ' ' ? 1 : 0) : blankLength(i);
            if (length == 0) {
                return i;
            }
            i += length;
        }
    }

    /** Passes blanks, with at most one line end among them. */
    int skipBlanksOverOneLineEnd(int from) {
        int i = skipBlanks(from);
        return isLineEnd(at(i)) ? skipBlanks(at(i) == '\r' && at(i + 1) == '\n' ? i + 2 : i + 1) : i;
    }

    int lineEnd(int from) {
        int end = LineEnds.next(bytes, from, limit);
        sawLimit |= end == limit;
        return end;
    }

    /** Whether only blanks stand between here and the end of the line. */
    public boolean endsLine(int index) {
        int c = at(skipBlanks(index));
        return c < 0 || isLineEnd(c);
    }

    /** The start of the blanks that stand before this place. */
    public int indentStart(int index) {
        int i = index;
        for (int length = blankLengthBefore(i); length > 0; length = blankLengthBefore(i)) {
            i -= length;
        }
        return i;
    }

    private int blankLengthBefore(int index) {
        int longest = index > first && bytes[index - 1] < 0 ? 3 : 1;
        for (int length = Math.min(longest, index - first); length > 0; length--) {
            if (blankLength(index - length) == length) {
                return length;
            }
        }
        return 0;
    }

    public boolean startsLine(int index) {
        int i = indentStart(index);
        return i == first || isLineEnd(bytes[i - 1]);
    }

    /** Whether this place starts a line, and the line above it is blank. */
    boolean followsBlankLine(int index) {
        int i = indentStart(index) - 1;
        return i > first && isLineEnd(bytes[i]) && startsLine(bytes[i] == '\n' && bytes[i - 1] == '\r' ? i - 1 : i);
    }

    /** Whether a square such as e4 is named between two places. */
    public boolean hasSquare(int from, int to) {
        for (int i = from; i + 1 < to; i++) {
            if (bytes[i] >= 'a' && bytes[i] <= 'h' && bytes[i + 1] >= '1' && bytes[i + 1] <= '8') {
                return true;
            }
        }
        return false;
    }

    /** Whether "1." or "1" stands here, and then a pawn's or a knight's move to where White's first move can go. */
    public boolean hasOpeningMove(int index) {
        if (at(index) != '1' || isDigit(at(index + 1))) {
            return false;
        }
        int move = skipBlanks(at(index + 1) == '.' ? index + 2 : index + 1);
        int figurine = wideCharacter(move);
        int square = at(move) == 'N' ? move + 1 : figurine == '\u2658' || figurine == '\u265E' ? move + 3 : move;
        if (isSquare(square, '1')) {
            square += at(square + 2) == '-' ? 3 : 2;
        }
        return isSquare(square, '3');
    }

    /** Whether a square on this rank or the next is named here. */
    private boolean isSquare(int i, char rank) {
        return at(i) >= 'a' && at(i) <= 'h' && (at(i + 1) == rank || at(i + 1) == rank + 1);
    }
}
