package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Result;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Cuts bytes into PGN tokens. It knows nothing of positions, and takes linear time on any input. */
final class Lexer {
    private static final List<Map.Entry<byte[], Result>> RESULTS = List.of(
            spelling("1-0", Result.WHITE_WINS),
            spelling("0-1", Result.BLACK_WINS),
            spelling("1/2-1/2", Result.DRAW),
            spelling("*", Result.UNKNOWN),
            spelling("1/2", Result.DRAW),
            spelling("1\u20130", Result.WHITE_WINS),
            spelling("0\u20131", Result.BLACK_WINS),
            spelling("1/2\u20131/2", Result.DRAW),
            spelling("\u00BD-\u00BD", Result.DRAW),
            spelling("\u00BD\u2013\u00BD", Result.DRAW));

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
    private static final byte[] NO_BREAK_SPACE = "\u00A0".getBytes(UTF_8);
    private static final byte[] ELLIPSIS = "\u2026".getBytes(UTF_8);
    private static final byte[] EN_PASSANT = "e.p".getBytes(UTF_8);
    private static final boolean[] ALPHANUMERIC = new boolean[256];
    private static final boolean[] DELIMITER = new boolean[256];

    private static final boolean[] DULL_IN_COMMENT = new boolean[256];
    private static final boolean[] DULL_IN_VALUE = new boolean[256];

    static {
        for (int c = 0; c < 256; c++) {
            DULL_IN_COMMENT[c] = c != '{' && c != '}' && c != '[';
            DULL_IN_VALUE[c] = c != '"' && c != '\n' && c != '\r';
        }
        for (int c = 0; c < 128; c++) {
            ALPHANUMERIC[c] = Character.isLetterOrDigit(c);
            DELIMITER[c] = c <= ' ' || "{}()[;$!?*,".indexOf(c) >= 0;
        }
    }

    byte[] text = {};

    /** The last token. */
    int start;

    int end;

    /** The line ends between the last token and the one before it. */
    int lineEnds;

    /** The parts of the last tag. */
    int nameStart;

    int nameEnd;
    int valueStart;
    int valueEnd;

    /** What the last result token says. */
    Result result = Result.UNKNOWN;

    /** Whether anything looked at the end of the text, so that more text might have changed an answer. */
    boolean sawLimit;

    private int first;
    private int limit;

    private static Map.Entry<byte[], Result> spelling(String text, Result result) {
        return Map.entry(text.getBytes(UTF_8), result);
    }

    void reset(byte[] bytes, int from, int to) {
        text = bytes;
        first = from;
        limit = to;
        start = from;
        end = from;
        sawLimit = false;
    }

    /** The byte here, or -1 past the end. */
    int at(int index) {
        if (index < limit) {
            return text[index] & 255;
        }
        sawLimit = true;
        return -1;
    }

    Token next() {
        lineEnds = 0;
        start = at(end) == ' ' ? end + 1 : end;
        start = isAlphanumeric(at(start)) ? start : skipSpace(start);
        end = start + 1;
        int c = at(start);
        return switch (c) {
            case -1 -> until(start, Token.END);
            case '{' -> comment();
            case ';' -> until(lineEnd(start), Token.COMMENT);
            case '(' -> Token.OPEN;
            case ')' -> Token.CLOSE;
            case '[' -> bracket();
            case '$' -> until(skipDigits(end), Token.GLYPH);
            case '!', '?' -> until(at(end) == '!' || at(end) == '?' ? end + 1 : end, Token.GLYPH);
            case ',', '}' -> Token.OTHER;
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.' -> number();
            case '%' -> startsLine(start) ? until(lineEnd(start), Token.OTHER) : word();
            case '*', 0xC2 -> isResult() ? Token.RESULT : word();
            default -> c == 0xE2 && matches(start, ELLIPSIS) ? number() : word();
        };
    }

    private int skip(boolean[] wanted, int from) {
        byte[] bytes = text;
        int i = from;
        while (i < limit && wanted[bytes[i] & 255]) {
            i++;
        }
        return i;
    }

    private Token until(int index, Token token) {
        end = index;
        return token;
    }

    private int skipSpace(int from) {
        int i = from;
        while (true) {
            int c = at(i);
            if (c >= 0 && c <= ' ') {
                lineEnds += c == '\n' || (c == '\r' && at(i + 1) != '\n') ? 1 : 0;
                i++;
            } else if (c >= 0xC2 && wideSpace(i) > 0) {
                i += wideSpace(i);
            } else {
                return i;
            }
        }
    }

    private int wideSpace(int i) {
        return matches(i, BYTE_ORDER_MARK) ? 3 : matches(i, NO_BREAK_SPACE) ? 2 : 0;
    }

    private Token number() {
        int i = skipDigits(start);
        int c = at(i);
        if (c != '.' && i == start + 1 && isResult()) {
            return Token.RESULT;
        } else if (text[start] == '0' && (c == '-' || (c == 0xE2 && i == start + 1) || i == start + 4)) {
            return word();
        }
        for (; c == '.' || (c == 0xE2 && matches(i, ELLIPSIS)); c = at(i)) {
            i += c == '.' ? 1 : ELLIPSIS.length;
        }
        return until(i, Token.NUMBER);
    }

    private boolean isResult() {
        int length = 0;
        for (Map.Entry<byte[], Result> spelling : RESULTS) {
            if (spelling.getKey().length > length && matches(start, spelling.getKey())) {
                length = spelling.getKey().length;
                result = spelling.getValue();
            }
        }
        end = start + Math.max(length, 1);
        return length > 0;
    }

    /** A word ends with its last letter or digit and any check sign. Symbols that follow are the next token. */
    private Token word() {
        int i = skip(ALPHANUMERIC, start);
        int c = at(i);
        if ((c != ' ' && c != '\n')
                || i - start < 2
                || text[i - 1] == 'p'
                || text[i - 1] == 'N'
                || text[i - 1] == 'R') {
            return unusualWord();
        }
        return until(i, Token.MOVE);
    }

    private Token unusualWord() {
        if (matches(start, EN_PASSANT)) {
            return until(start + (at(start + 3) == '.' ? 4 : 3), Token.OTHER);
        } else if (at(start) == '-' && at(start + 1) == '-' && at(start + 2) != '-' && at(start + 2) != '+') {
            return until(start + 2, Token.MOVE);
        }
        int core = start;
        int i = start;
        for (int c = at(i); c >= 0 && !DELIMITER[c] && (c < 0xC2 || wideSpace(i) == 0); c = at(++i)) {
            if (core > start && (c == '+' || c == '#' || (c == 'e' && endsInEnPassant(i)))) {
                break;
            } else if (ALPHANUMERIC[c] || (core > start && c >= 0x94 && c <= 0x9F && at(i - 1) == 0x99)) {
                core = i + 1;
            }
        }
        if (core == start) {
            return until(i, Token.GLYPH);
        } else if (isRemark(core - start)) {
            return until(core, Token.OTHER);
        }
        for (int signs = 0; signs < 2 && (at(core) == '+' || at(core) == '#'); signs++) {
            int next = at(core + 1);
            core += at(core) == '+' && (next == '-' || next == '/' || next == '=') ? 0 : 1;
        }
        return until(core, Token.MOVE);
    }

    private boolean endsInEnPassant(int i) {
        return (at(i - 1) == '3' || at(i - 1) == '6') && (at(i + 1) == 'p' || matches(i, EN_PASSANT));
    }

    /** Whether the word is "ep", "N" or "TN" for a novelty, or "RR" for an editor's remark. */
    private boolean isRemark(int length) {
        int c = at(start);
        return length == 1
                ? c == 'N'
                : length == 2
                        && ((c == 'e' && at(start + 1) == 'p')
                                || (c == 'T' && at(start + 1) == 'N')
                                || (c == 'R' && at(start + 1) == 'R'));
    }

    private Token comment() {
        int opens = 0;
        // A bracket matters only at the start of a line.
        for (int i = nearBraceOrLineEnd(start + 1); ; i++) {
            i = skip(DULL_IN_COMMENT, i);
            int c = at(i);
            if (c == '}') {
                return until(closeNested(i + 1, opens), Token.COMMENT);
            } else if (c == '{') {
                opens++;
            } else if (c < 0 || (c == '[' && startsLine(i) && followsBlankLine(i) && areTwoTagLines(i))) {
                return until(i, Token.UNCLOSED_COMMENT);
            }
        }
    }

    /** A place with no brace and no line end before it, and seldom far from the first. */
    private int nearBraceOrLineEnd(int from) {
        int i = from;
        long marks = 0;
        while (marks == 0 && i + Long.BYTES <= limit) {
            long octet = EightBytes.get(text, i);
            marks = EightBytes.within(octet, '{', '}') | EightBytes.within(octet, '\n', '\r');
            i += EightBytes.before(marks);
        }
        return i;
    }

    /** For each brace opened inside a comment, a stray closing one before the next comment or game extends it. */
    private int closeNested(int firstEnd, int opens) {
        int closed = firstEnd;
        for (int i = firstEnd, left = opens; left > 0; i++) {
            int c = at(i);
            if (c == '}') {
                closed = i + 1;
                left--;
            } else if (c < 0 || c == '{' || (c == '[' && startsLine(i) && tagEnd(i) > 0)) {
                break;
            }
        }
        return closed;
    }

    private boolean areTwoTagLines(int i) {
        int after = tagEnd(i);
        int seen = lineEnds;
        boolean two = after > 0 && tagEnd(skipSpace(after)) > 0;
        lineEnds = seen;
        return two;
    }

    private Token bracket() {
        int after = tagEnd(start);
        if (after > 0) {
            return until(after, Token.TAG);
        }
        boolean named = nameEnd > nameStart;
        return named && (valueStart > 0 || startsLine(start)) ? until(lineEnd(start), Token.BROKEN_TAG) : Token.MOVE;
    }

    /** Where the tag that starts here ends, or -1. Its value may hold quotes that nobody escaped. */
    int tagEnd(int open) {
        if (at(open) != '[') {
            return -1;
        }
        nameStart = skipBlanks(open + 1);
        int i = nameStart;
        for (int c = at(i); isAlphanumeric(c) || c == '_' || (c == '-' && i > nameStart); c = at(i)) {
            i++;
        }
        nameEnd = i;
        i = skipBlanks(i);
        valueStart = nameEnd > nameStart && at(i) == '"' ? i + 1 : -1;
        if (valueStart < 0) {
            return -1;
        }
        int after = -1;
        boolean escaped = false;
        i = skip(DULL_IN_VALUE, i + 1) - 1;
        for (int c = at(++i); c >= 0 && c != '\n' && c != '\r'; c = at(++i)) {
            if (c == '"' && at(skipBlanks(i + 1)) == ']') {
                escaped = isEscaped(i);
                valueEnd = i;
                after = skipBlanks(i + 1) + 1;
            } else if (after > 0 && !escaped && (c == '{' || c == ';' || c == '[')) {
                break;
            }
        }
        return after;
    }

    private boolean isEscaped(int quote) {
        int i = quote;
        while (text[i - 1] == '\\') {
            i--;
        }
        return (quote - i) % 2 == 1;
    }

    int lineEnd(int from) {
        int i = from;
        for (int c = at(i); c >= 0 && c != '\n' && c != '\r'; c = at(i)) {
            i++;
        }
        return i;
    }

    /** The start of the indentation and byte order mark that stand before this place. */
    int indentStart(int index) {
        int i = index;
        while (i > first && (text[i - 1] == ' ' || text[i - 1] == '\t')) {
            i--;
        }
        return i - 3 >= first && matches(i - 3, BYTE_ORDER_MARK) ? i - 3 : i;
    }

    boolean startsLine(int index) {
        int i = indentStart(index);
        return i == first || text[i - 1] == '\n' || text[i - 1] == '\r';
    }

    private boolean followsBlankLine(int index) {
        int i = indentStart(index) - 1;
        return i > first && startsLine(text[i] == '\n' && text[i - 1] == '\r' ? i - 1 : i);
    }

    int skipBlanks(int from) {
        int i = from;
        while (at(i) == ' ' || at(i) == '\t') {
            i++;
        }
        return i;
    }

    private int skipDigits(int from) {
        int i = from;
        for (int c = at(i); c >= '0' && c <= '9'; c = at(i)) {
            i++;
        }
        return i;
    }

    private static boolean isAlphanumeric(int c) {
        return ALPHANUMERIC[c & 255];
    }

    boolean matches(int index, byte[] expected) {
        for (int i = 0; i < expected.length; i++) {
            if (at(index + i) != (expected[i] & 255)) {
                return false;
            }
        }
        return true;
    }

    boolean nameIs(byte[] name) {
        return Arrays.equals(text, nameStart, nameEnd, name, 0, name.length);
    }

    /** Whether the last word has the shape of a move, in any language: it is short, and ends with a square. */
    boolean looksLikeMove() {
        for (int i = Math.max(start, end - 6); i + 1 < end && end - start <= 12; i++) {
            if (text[i] >= 'a' && text[i] <= 'h' && text[i + 1] >= '1' && text[i + 1] <= '8') {
                return true;
            }
        }
        return end - start > 1 && end - start <= 6 && (text[start + 1] == '-' || text[start] == 'Z');
    }
}
