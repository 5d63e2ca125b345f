package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.Result;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.syntax.Token;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The game that the encoder is to code, as tokens, with the line breaks taken out of its movetext. Each model serves
 * both directions, so the decoder passes one too: it stays empty, and what is read from it is ignored.
 */
public final class ParsedGame {
    /** A block is full at this many bytes of text. */
    public static final int FULL_BYTES = 2 << 20;
    /** No block has more text, and so no game has. */
    public static final int LONGEST_TEXT = FULL_BYTES + Splitter.LONGEST_PIECE;

    /** A game with more tokens or tags than these is kept as plain text. */
    public static final int MOST_TOKENS = 1 << 20;

    public static final int MOST_TAGS = 1 << 10;

    private static final int LONGEST_NUMBER = 9;
    private static final Result[] RESULTS = {Result.WHITE_WINS, Result.BLACK_WINS, Result.DRAW, Result.UNKNOWN};

    public final GameParser parser = new GameParser();
    public byte[] text = {};
    int start;

    /** The white space before the first token and after the last. */
    public String opening = "";

    public String closing = "";

    /** The first run of white space in the movetext that ends a line, or nothing. */
    public String lineBreak = "";

    /** The movetext from its first token to its last, with one space for each {@link #lineBreak}. */
    public final Bytes flat = new Bytes(1 << 12, LONGEST_TEXT);

    /** Where in {@link #flat} a space stands for a line break. */
    public int[] breaks = new int[64];

    public int breakCount;

    /** The tokens, with {@link TokenKind#END} last. Their places are in {@link #flat}. */
    private byte[] kinds = new byte[1024];

    public int[] starts = new int[1024];
    public int[] ends = new int[1024];
    public int[] moves = new int[1024];

    public int count;

    /** The first token that has not been coded. It stays 0 for the decoder. */
    public int next;

    /** The hash after each of the main line's first plies, for as many as the opening book usually follows. */
    public final long[] openingHashes = new long[14];

    /** Where the first token is in the text. */
    private int first;

    /** Returns whether the game is small enough to be modelled. The parser has read all of it in any case. */
    public boolean read(byte[] bytes, int from, int to) {
        text = bytes;
        start = from;
        parser.begin(bytes, from, to);
        count = 0;
        first = to;
        for (Token token = parser.next(); token != Token.END; token = parser.next()) {
            if (count < MOST_TOKENS) {
                add(token);
            }
            if (token == Token.MOVE && parser.plies() <= openingHashes.length && parser.depth() == 0) {
                openingHashes[parser.plies() - 1] = parser.board().hash();
            }
        }
        if (count == MOST_TOKENS || parser.isPastLimit() || parser.tags().count() > MOST_TAGS) {
            return false;
        }
        int last = count == 0 ? to : first + ends[count - 1];
        opening = Bytes.string(bytes, parser.tags().end(), first);
        closing = Bytes.string(bytes, last, to);
        flatten(last);
        kinds[count] = (byte) TokenKind.END.number;
        starts[count] = flat.length;
        next = 0;
        return true;
    }

    private void add(Token token) {
        if (count + 1 == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * kinds.length);
            starts = Arrays.copyOf(starts, kinds.length);
            ends = Arrays.copyOf(ends, kinds.length);
            moves = Arrays.copyOf(moves, kinds.length);
        }
        first = count == 0 ? parser.tokenStart() : first;
        starts[count] = parser.tokenStart() - first;
        ends[count] = parser.tokenEnd() - first;
        TokenKind kind = token == Token.MOVE
                ? TokenKind.MOVE
                : hasUnusualForm(token, parser.tokenStart(), parser.tokenEnd()) ? TokenKind.OTHER : TokenKind.of(token);
        kinds[count] = (byte) kind.number;
        moves[count++] = parser.move();
    }

    /** A number or a result in an unusual form is just a word. */
    private boolean hasUnusualForm(Token token, int from, int to) {
        if (token == Token.NUMBER) {
            return text[from] < '1' || text[from] > '9' || to - from > LONGEST_NUMBER;
        }
        return token == Token.RESULT && result(text, from, to) == null;
    }

    private static @Nullable Result result(byte[] bytes, int from, int to) {
        for (Result result : RESULTS) {
            if (Bytes.equal(result.toString(), bytes, from, to)) {
                return result;
            }
        }
        return null;
    }

    public boolean is(int token, TokenKind kind) {
        return kinds[token] == kind.number;
    }

    public TokenKind kind(int token) {
        return TokenKind.withNumber(kinds[token]);
    }

    public Result result(int token) {
        return Objects.requireNonNullElse(result(flat.array, starts[token], ends[token]), Result.UNKNOWN);
    }

    public int digitsEnd(int token) {
        int i = starts[token];
        while (i < ends[token] && Bytes.isDigit(flat.array[i])) {
            i++;
        }
        return i;
    }

    public int number(int token) {
        int number = 0;
        for (int i = starts[token]; i < digitsEnd(token); i++) {
            number = 10 * number + flat.array[i] - '0';
        }
        return number;
    }

    /** Passes the tokens that start in the text written so far, and returns the next. */
    public int reach(int written) {
        while (next < count && starts[next] < written) {
            next++;
        }
        return next;
    }

    private void flatten(int last) {
        flat.length = 0;
        breakCount = 0;
        lineBreak = "";
        int copied = first;
        int moved = 0;
        for (int i = LineEnds.next(text, first, last); i < last; i = LineEnds.next(text, i, last)) {
            int run = i;
            while (run > copied && isSpace(text[run - 1])) {
                run--;
            }
            while (i < last && isSpace(text[i])) {
                i++;
            }
            if (i == last) {
                // A comment that was never closed can end in white space, and no word follows to predict a break by.
                break;
            }
            lineBreak = lineBreak.isEmpty() ? Bytes.string(text, run, i) : lineBreak;
            if (Bytes.equal(lineBreak, text, run, i)) {
                moved = moveTokens(moved, i - first, run - first, flat.length - (copied - first));
                flat.add(text, copied, run);
                breaks = breakCount < breaks.length ? breaks : Arrays.copyOf(breaks, 2 * breakCount);
                breaks[breakCount++] = flat.length;
                flat.add(' ');
                copied = i;
            }
        }
        if (flat.length != copied - first) {
            moveTokens(moved, Integer.MAX_VALUE, Integer.MAX_VALUE, flat.length - (copied - first));
        }
        flat.add(text, copied, last);
    }

    /**
     * Moves tokens' places from the original text to {@link #flat}, up to a limit. An edge is a token's start (even) or
     * end (odd), and one inside a line break goes to where that begins. Returns the first edge that was not moved.
     */
    private int moveTokens(int firstEdge, int limit, int lineBreakStart, int shift) {
        int edge = firstEdge;
        for (; edge < 2 * count; edge++) {
            int[] places = (edge & 1) == 0 ? starts : ends;
            if (places[edge >> 1] >= limit) {
                break;
            }
            places[edge >> 1] = Math.min(places[edge >> 1], lineBreakStart) + shift;
        }
        return edge;
    }

    public String token(int index) {
        return Bytes.string(flat.array, starts[index], ends[index]);
    }

    /** Where the text before a tag's value starts: after the previous value, or at the start of the game. */
    public int prefixStart(int tag) {
        return tag == 0 ? start : parser.tags().valueEnd(tag - 1);
    }

    /** Where the text before a tag's value ends. Past the last tag, that is the end of the tags. */
    public int prefixEnd(int tag) {
        return tag == parser.tags().count()
                ? parser.tags().end()
                : parser.tags().valueStart(tag);
    }

    public static boolean isSpace(byte c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t';
    }
}
