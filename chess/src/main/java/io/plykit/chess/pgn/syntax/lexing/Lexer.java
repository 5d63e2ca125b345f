package io.plykit.chess.pgn.syntax.lexing;

import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isDigit;
import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isLetter;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.pgn.syntax.EightBytes;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Token;
import java.util.List;
import java.util.stream.Stream;

/** Cuts bytes into PGN tokens. It knows nothing of positions, and takes linear time on any input. */
public final class Lexer {
    private static final byte[] ELLIPSIS = "\u2026".getBytes(UTF_8);
    private static final byte[] EN_PASSANT = "e.p".getBytes(UTF_8);

    /** The ways to write a null move that have no letter or digit. */
    private static final List<byte[]> NULL_MOVES = bytes("--", "<>", "@@@@");

    /** Words that are no moves: en passant, a novelty, an editor's remark, and the place of a diagram. */
    private static final List<byte[]> REMARKS = bytes("ep", "N", "TN", "RR", "D", "Diagram", "diagram");

    private static final List<byte[]> DIAGRAM_MARKS = bytes("[#]", "[D]", "[d]", "[Diagram]", "[diagram]");
    private static final boolean[] ENDS_WORD = new boolean[256];

    static {
        for (int c = 0; c < 128; c++) {
            ENDS_WORD[c] = c <= ' ' || "{}()[;$!?*,<".indexOf(c) >= 0;
        }
    }

    public final TextWindow text = new TextWindow();

    /** Where the name and the value of the last tag are. */
    public final TagScanner tag = new TagScanner(text);

    /** Who won, by the last result token. */
    public final ResultScanner result = new ResultScanner(text);

    /** Where the last token starts. */
    public int start;

    /** Where the last token ends. The next is looked for from here, so setting this moves the lexer. */
    public int end;

    private final CommentEnds comments = new CommentEnds(text);
    private int previousEnd;
    private boolean sawTag;

    private static List<byte[]> bytes(String... words) {
        return Stream.of(words).map(word -> word.getBytes(UTF_8)).toList();
    }

    public void reset(byte[] bytes, int from, int to) {
        text.reset(bytes, from, to);
        start = from;
        end = from;
        sawTag = false;
    }

    /** How many line ends stand between the last token and the one before it. */
    public int lineEnds() {
        return LineEnds.count(text.bytes, previousEnd, start);
    }

    public boolean followsBlankLine() {
        return start - previousEnd > 1 && lineEnds() > 1;
    }

    /** Reads the next token. Nearly all are a plain move or its number, which are found without a loop. */
    public Token next() {
        previousEnd = end;
        byte[] bytes = text.bytes;
        if (end + 2 * Long.BYTES > text.limit) {
            return nextOfAnyKind();
        }
        int first = bytes[end] == ' ' || bytes[end] == '\n' ? end + 1 : end;
        long eight = EightBytes.get(bytes, first);
        long digits = EightBytes.digits(eight);
        int c = (int) eight & 255;
        start = first;
        if (isLetter(c)) {
            int after = first + EightBytes.run(digits | EightBytes.letters(eight));
            end = bytes[after] == '+' ? after + 1 : after;
            if (isDigit(bytes[after - 1]) && bytes[end] >= 0 && bytes[end] <= ' ') {
                return Token.MOVE;
            }
        } else if (c >= '1' && c <= '9') {
            end = first + EightBytes.run(digits) + 1;
            if (bytes[end - 1] == '.' && bytes[end] != '.' && bytes[end] >= 0) {
                return Token.NUMBER;
            }
        }
        end = first;
        return nextOfAnyKind();
    }

    /** Reads the next token the plain way. */
    public Token nextOfAnyKind() {
        start = text.skipSpace(end);
        end = start + 1;
        int c = text.at(start);
        return switch (c) {
            case -1 -> until(start, Token.END);
            case '{' -> comment();
            case ';' -> until(text.lineEnd(start), Token.COMMENT);
            case '(' -> Token.OPEN;
            case ')' -> Token.CLOSE;
            case '[' -> bracket();
            case '$' -> until(text.skipDigits(end), Token.GLYPH);
            case '!', '?' -> until(text.at(end) == '!' || text.at(end) == '?' ? end + 1 : end, Token.GLYPH);
            case ',', '}' -> Token.OTHER;
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.' -> number();
            case '%' -> text.startsLine(start) ? until(text.lineEnd(start), Token.OTHER) : word();
            case '*', 0xBD, 0xC2 -> isResult() ? Token.RESULT : word();
            default -> c == 0xE2 && text.matches(start, ELLIPSIS) ? number() : word();
        };
    }

    private Token until(int index, Token token) {
        end = index;
        return token;
    }

    private Token comment() {
        end = comments.find(start, sawTag);
        return comments.closed ? Token.COMMENT : Token.UNCLOSED_COMMENT;
    }

    private Token number() {
        int i = text.skipDigits(start);
        int c = text.at(i);
        if (i == start + 1 && isResult()) {
            // Only the parser can tell a double forfeit from castling, so it gets "0-0" as a word.
            return !result.doubleForfeit ? Token.RESULT : text.blankLength(i) > 0 ? Token.MOVE : word();
        } else if (text.at(start) == '0' && (c == '-' || (c == 0xE2 && i == start + 1) || i == start + 4)) {
            return word();
        }
        for (; c == '.' || (c == 0xE2 && text.matches(i, ELLIPSIS)); c = text.at(i)) {
            i += c == '.' ? 1 : ELLIPSIS.length;
        }
        return until(i, Token.NUMBER);
    }

    private boolean isResult() {
        end = result.scan(start);
        return end > 0;
    }

    /** Whether the last word is 0-0, and so may be a result. */
    public boolean mayBeDoubleForfeit() {
        return text.bytes[start] == '0' && result.scan(start) == end && result.doubleForfeit;
    }

    /** A word ends with its last letter or digit and any check sign. Symbols that follow are the next token. */
    private Token word() {
        int first = text.at(start);
        if (first == 'e' && text.matches(start, EN_PASSANT)) {
            return until(start + (text.at(start + 3) == '.' ? 4 : 3), Token.OTHER);
        } else if (first < 'A' && startsWithAny(NULL_MOVES) && text.at(end) != '-' && text.at(end) != '+') {
            return Token.MOVE;
        }
        int core = start;
        int i = start;
        for (int c = first; c >= 0 && (!ENDS_WORD[c] || i == start); c = text.at(i)) {
            int blank = text.blankLength(i);
            if (core > start && (c == '+' || c == '#' || (c == 'e' && endsInEnPassant(i)))) {
                break;
            } else if (blank > 0 && !isInsideWord(i, core, blank)) {
                break;
            } else if (isLetter(c)
                    || isDigit(c)
                    || (core > start && c >= 0x94 && c <= 0x9F && text.at(i - 1) == 0x99)) {
                // The third case is the last byte of a figurine, which a promotion may end with.
                core = i + 1;
            }
            i += Math.max(blank, 1);
        }
        if (core == start) {
            return until(i, Token.GLYPH);
        } else if (first != 'O' && !isDigit(text.at(core - 1)) && isRemark(core)) {
            return Token.OTHER;
        }
        return until(checkSignsEnd(core), Token.MOVE);
    }

    /** A character without width belongs to the move around it, unless a whole move stands before it and a word after. */
    private boolean isInsideWord(int i, int core, int length) {
        int next = text.at(i + length);
        boolean complete = core == i && (isDigit(text.at(i - 1)) || (text.at(start) == 'O' && i > start + 1));
        boolean joins = next == '=' || next == '-' || next == 'x';
        boolean mayGoOn = core > start ? !complete || joins : (text.wideCharacter(start) & ~15) == '\u2650';
        return mayGoOn && Invisibles.hasNoWidth(text.wideCharacter(i));
    }

    /** Passes up to two check signs, but no plus that begins a glyph such as +-. */
    private int checkSignsEnd(int from) {
        int i = from;
        for (int signs = 0; signs < 2 && (text.at(i) == '+' || text.at(i) == '#'); signs++) {
            int next = text.at(i + 1);
            i += text.at(i) == '+' && (next == '-' || next == '/' || next == '=') ? 0 : 1;
        }
        return i;
    }

    private boolean endsInEnPassant(int i) {
        return (text.at(i - 1) == '3' || text.at(i - 1) == '6')
                && (text.at(i + 1) == 'p' || text.matches(i, EN_PASSANT));
    }

    /** In "2. N f3" the N is no novelty, since no move stands before it. Passing over it would make a pawn move. */
    private boolean isRemark(int wordEnd) {
        int before = text.indentStart(start);
        boolean afterNumber =
                before - 2 >= text.first && text.bytes[before - 1] == '.' && text.bytes[before - 2] != 'p';
        return startsWithAny(REMARKS) && end == wordEnd && !(afterNumber && text.at(start) == 'N');
    }

    /** Whether the token starts with one of these. It then ends with the longest that it starts with. */
    private boolean startsWithAny(List<byte[]> words) {
        int length = 0;
        for (byte[] word : words) {
            length = word.length > length && text.matches(start, word) ? word.length : length;
        }
        end = start + Math.max(length, 1);
        return length > 0;
    }

    private Token bracket() {
        int after = tag.scan(start);
        if (after > 0) {
            sawTag = true;
            return until(after, Token.TAG);
        } else if (startsWithAny(DIAGRAM_MARKS)) {
            return Token.OTHER;
        }
        boolean named = tag.nameEnd > tag.nameStart && !text.endsLine(start + 1);
        if (named && (tag.valueStart > 0 || text.startsLine(start))) {
            return until(tag.cutAt >= 0 ? tag.cutAt : text.lineEnd(start), Token.BROKEN_TAG);
        }
        return Token.MOVE;
    }

    /** Whether the last word has the shape of a move, in any language: it is short, and ends with a square. */
    public boolean looksLikeMove() {
        if (end - start <= 12 && text.hasSquare(Math.max(start, end - 6), end)) {
            return true;
        }
        int second = end - start > 1 && end - start <= 6 ? text.bytes[start + 1] : 0;
        return second == '-' || second == '>' || second == '@' || (second != 0 && text.bytes[start] == 'Z');
    }
}
