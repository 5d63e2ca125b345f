package io.plykit.chess.pgn.syntax.lexing;

import io.plykit.chess.Result;

/** Reads a result as people write it: two scores with a dash or a colon between them, such as 1-0, 1 - 0 or 0.5:0.5. */
public final class ResultScanner {
    /** What the last result says. */
    public Result result = Result.UNKNOWN;

    /** Whether the last result gave both sides nothing. Castling is written in the same way. */
    public boolean doubleForfeit;

    private final TextWindow text;

    /** The last score, in half points. */
    private int halves;

    public ResultScanner(TextWindow text) {
        this.text = text;
    }

    /** Returns where the result that starts here ends, or -1. */
    public int scan(int start) {
        result = Result.UNKNOWN;
        doubleForfeit = false;
        int firstEnd = score(start);
        if (firstEnd < 0) {
            return text.at(start) == '*' ? start + 1 : -1;
        }
        int white = halves;
        int dash = text.skipBlanks(firstEnd);
        int dashEnd = dashEnd(dash);
        int second = dashEnd < 0 ? -1 : text.skipBlanks(dashEnd);
        int end = second < 0 ? -1 : score(second);
        // The next game's "1." may follow a plain result at once, but 1:05 is a time and 1 - 0.3 is no result.
        boolean unusual = dash > firstEnd || second > dashEnd || text.at(dash) == ':';
        if (end < 0 || (unusual && TextWindow.isDigit(text.at(text.at(end) == '.' ? end + 1 : end)))) {
            boolean loneHalf = text.at(start + 1) == '/';
            result = loneHalf ? Result.DRAW : Result.UNKNOWN;
            return loneHalf ? firstEnd : -1;
        }
        doubleForfeit = white + halves == 0;
        if (white + halves == 2) {
            result = white == 2 ? Result.WHITE_WINS : white == 0 ? Result.BLACK_WINS : Result.DRAW;
        }
        return end;
    }

    /** Returns where the score that starts here ends, or -1. */
    private int score(int i) {
        int c = text.at(i);
        int next = text.at(i + 1);
        halves = 1;
        if ((c == '1' && next == '/' && text.at(i + 2) == '2')
                || (c == '0' && (next == '.' || next == ',') && text.at(i + 2) == '5')) {
            return i + 3;
        } else if (c == '0' || c == '1') {
            halves = 2 * (c - '0');
            return i + 1;
        }
        // One half, in UTF-8 and in Latin-1.
        return c == 0xC2 && next == 0xBD ? i + 2 : c == 0xBD ? i + 1 : -1;
    }

    private int dashEnd(int i) {
        int wide = text.wideCharacter(i);
        boolean wideDash = (wide >= '\u2010' && wide <= '\u2015') || wide == '\u2212';
        // 96 is the dash of Windows-1252.
        return text.at(i) == '-' || text.at(i) == ':' || text.at(i) == 0x96 ? i + 1 : wideDash ? i + 3 : -1;
    }
}
