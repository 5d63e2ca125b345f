package io.plykit.chess.pgn.syntax.lexing;

import static io.plykit.chess.pgn.syntax.EightBytes.equalTo;
import static io.plykit.chess.pgn.syntax.EightBytes.within;

import io.plykit.chess.pgn.syntax.EightBytes;

/**
 * Passes over plain moves and their numbers eight bytes at a time, without making tokens of them. It stops before
 * anything that may have to do with the end of a game, and leaves that to the {@link Lexer}.
 */
public final class MoveSkipper {
    /** How many words it has passed that begin with a letter. */
    public int words;

    private final TextWindow text;

    /** The byte that it last stopped for. */
    private int stop;

    public MoveSkipper(TextWindow text) {
        this.text = text;
    }

    public void reset() {
        words = 0;
        stop = -1;
    }

    /** Takes the end of a token, and returns a place at or after it from which the lexer can go on. */
    public int skip(int from) {
        if (from <= stop) {
            return from;
        }
        stop = nextStop(from);
        int c = text.at(stop);
        boolean startsToken = c == '{' || c == '(' || c == ')' || c == '\n' || c == '\r';
        // A dash may be in the middle of a result, even of one with spaces such as "1 - 0".
        int resume = startsToken ? stop : wordBefore(from, wordBefore(from, stop));
        countWords(from, resume);
        return resume;
    }

    private int nextStop(int from) {
        byte[] bytes = text.bytes;
        int i = from;
        for (int last = text.limit - 2 * Long.BYTES; i <= last; i += Long.BYTES) {
            long eight = EightBytes.get(bytes, i);
            long marks = within(eight, '\n', '\r')
                    | within(eight, '%', '*')
                    | equalTo(eight, '-')
                    | equalTo(eight, '/')
                    | within(eight, ':', ';')
                    | equalTo(eight, '[')
                    | equalTo(eight, '{')
                    | EightBytes.outsideAscii(eight);
            for (; marks != 0; marks &= marks - 1) {
                int at = i + EightBytes.before(marks);
                if (!isHarmless(bytes, at)) {
                    return at;
                }
            }
        }
        return i;
    }

    /** The dash of castling, and a line end before a line that is neither blank nor begins with move 1. */
    private static boolean isHarmless(byte[] bytes, int at) {
        if (bytes[at] == '-') {
            return bytes[at + 1] == 'O';
        }
        int next = bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1;
        return TextWindow.isLineEnd(bytes[at])
                && bytes[next] > ' '
                && (bytes[next] != '1' || TextWindow.isDigit(bytes[next + 1]));
    }

    /** Goes back over one word and the white space before it. */
    private int wordBefore(int from, int index) {
        int i = index;
        while (i > from && text.bytes[i - 1] > ' ') {
            i--;
        }
        while (i > from && text.bytes[i - 1] <= ' ') {
            i--;
        }
        return i;
    }

    private void countWords(int from, int to) {
        long afterSeparator = 0x80;
        for (int i = from; i < to; i += Long.BYTES) {
            long eight = EightBytes.get(text.bytes, i) & EightBytes.mask(Math.min(to - i, Long.BYTES));
            long separators = within(eight, 0, ' ') | equalTo(eight, '.');
            words += Long.bitCount(EightBytes.letters(eight) & (separators << 8 | afterSeparator));
            afterSeparator = separators >>> 56;
        }
    }
}
