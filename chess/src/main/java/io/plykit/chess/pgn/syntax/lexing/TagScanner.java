package io.plykit.chess.pgn.syntax.lexing;

import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isDigit;
import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isLetter;
import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isLineEnd;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.pgn.syntax.EightBytes;
import io.plykit.chess.pgn.syntax.TagText;

/** Finds the parts of a tag. Its value may hold quotes that nobody escaped, and it may be wrapped over lines. */
public final class TagScanner {
    public static final byte[] EVENT = "Event".getBytes(US_ASCII);
    public static final byte[] FEN = "FEN".getBytes(US_ASCII);
    public static final byte[] VARIANT = "Variant".getBytes(US_ASCII);
    public static final byte[] RESULT = "Result".getBytes(US_ASCII);

    private static final byte[] EVENT_OPENING = "[Event \"".getBytes(US_ASCII);
    private static final int MOST_LINES = 4;
    private static final boolean[] IN_NAME = new boolean[256];

    static {
        for (int c = 0; c < 128; c++) {
            IN_NAME[c] = isLetter(c) || isDigit(c) || c == '_' || c == '-';
        }
    }

    // The parts of the last tag. Without an opening quote, its value starts at -1.
    public int nameStart;
    public int nameEnd;
    public int valueStart;
    public int valueEnd;

    /** If the last tag was cut short by the start of another game: where that is. Otherwise -1. */
    int cutAt;

    private final TextWindow text;

    TagScanner(TextWindow text) {
        this.text = text;
    }

    /** Returns where the tag that starts here ends, or -1 if there is no well-formed one. */
    public int scan(int open) {
        if (!scanOpening(open)) {
            return -1;
        }
        int quote = nextQuoteOrLineEnd(valueStart);
        if (text.at(quote) == '"' && text.at(quote + 1) == ']' && isLineEnd(text.at(quote + 2))) {
            valueEnd = quote;
            return quote + 2;
        }
        return scanUnusualValue(quote);
    }

    /** Whether a tag starts here that looks like the first of a game: its line ends after it, or another tag follows. */
    boolean startsHeader(int open) {
        if (!scanOpening(open)) {
            return false;
        }
        int quote = nextQuoteOrLineEnd(valueStart);
        while (text.at(quote) == '"' && text.at(quote + 1) != ']' && isEscaped(quote)) {
            quote = nextQuoteOrLineEnd(quote + 1);
        }
        // Only at a line's start is a tag read to the line's end, which keeps the time linear.
        boolean plain = text.at(quote) == '"' && text.at(quote + 1) == ']';
        int end = plain ? quote + 2 : text.startsLine(open) ? scan(open) : -1;
        return end > 0 && (nameIs(EVENT) || text.endsLine(end) || text.at(text.skipBlanks(end)) == '[');
    }

    /** Reads the bracket, the name and the opening quote, and returns whether they are all there. */
    private boolean scanOpening(int open) {
        cutAt = -1;
        valueStart = -1;
        if (text.at(open) != '[') {
            return false;
        }
        nameStart = isLetter(text.at(open + 1)) ? open + 1 : text.skipBlanksOverOneLineEnd(open + 1);
        byte[] bytes = text.bytes;
        int i = nameStart;
        while (i < text.limit && IN_NAME[bytes[i] & 255]) {
            i++;
        }
        nameEnd = text.at(nameStart) == '-' ? nameStart : i;
        int quote = text.at(i) == ' ' && text.at(i + 1) == '"' ? i + 1 : text.skipBlanksOverOneLineEnd(i);
        valueStart = nameEnd > nameStart && text.at(quote) == '"' ? quote + 1 : -1;
        valueEnd = valueStart;
        return valueStart >= 0;
    }

    private int nextQuoteOrLineEnd(int from) {
        int i = from;
        for (long marks = 0; marks == 0 && i + Long.BYTES <= text.limit; i += EightBytes.before(marks)) {
            long eight = EightBytes.get(text.bytes, i);
            marks = EightBytes.equalTo(eight, '"') | EightBytes.within(eight, '\n', '\r');
        }
        for (int c = text.at(i); c >= 0 && c != '"' && !isLineEnd(c); c = text.at(i)) {
            i++;
        }
        return i;
    }

    /** The value ends at the last quote of its line that a bracket follows, unless a comment or a tag comes between. */
    private int scanUnusualValue(int from) {
        int end = -1;
        int lines = 1;
        boolean escaped = false;
        boolean mayWrap = true;
        for (int i = from; text.at(i) >= 0; i++) {
            int c = text.at(i);
            if (isLineEnd(c)) {
                int next = text.skipBlanksOverOneLineEnd(i);
                if (end > 0 || !mayWrap || ++lines > MOST_LINES || text.at(next) == '[' || text.endsLine(next)) {
                    break;
                }
                i = next - 1;
            } else if (c == '"') {
                int opening = i + 1 - EVENT_OPENING.length;
                if (end < 0 && opening >= valueStart && text.matches(opening, EVENT_OPENING)) {
                    cutAt = lines == 1 ? opening : -1;
                    break;
                }
                int bracket = text.skipBlanksOverOneLineEnd(i + 1);
                mayWrap &= isEscaped(i);
                if (text.at(bracket) == ']') {
                    escaped = isEscaped(i);
                    valueEnd = i;
                    end = bracket + 1;
                }
            } else if (end > 0 && !escaped && (c == '{' || c == ';' || c == '[')) {
                break;
            }
        }
        return end;
    }

    private boolean isEscaped(int quote) {
        int i = quote;
        while (text.bytes[i - 1] == '\\') {
            i--;
        }
        return (quote - i) % 2 == 1;
    }

    public boolean nameIs(byte[] name) {
        return TagText.isName(name, text.bytes, nameStart, nameEnd);
    }

    /** Whether the last tag is one without which the moves cannot be understood. */
    public boolean setsUpGame() {
        return nameIs(FEN) || nameIs(VARIANT);
    }
}
