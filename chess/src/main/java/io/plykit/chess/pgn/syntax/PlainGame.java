package io.plykit.chess.pgn.syntax;

import static io.plykit.chess.pgn.syntax.EightBytes.before;
import static io.plykit.chess.pgn.syntax.EightBytes.equalTo;
import static io.plykit.chess.pgn.syntax.EightBytes.within;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Result;
import java.util.Arrays;

/**
 * A shortcut through a game as programs write it: a tag on each line, then moves with any comments and variations, and
 * a result that ends its line. It makes no tokens, and is several times as quick as the lexer. At anything else it gives
 * up, so whatever it answers is what {@link Boundaries} and {@link GameParser} would.
 */
public final class PlainGame {
    /** The answer for a game that is not plain, or too near the end of the text. */
    static final int NOT_PLAIN = -1;

    private static final int MOST_TAGS = 64;

    /** No step reads further than this past the place that it has compared with the limit. */
    private static final int LOOKAHEAD = 32;

    private static final long EVERY_BYTE = 0x0101010101010101L;
    private static final long EVENT = eight("event ");
    private static final long WHITE_WINS = eight("1-0");
    private static final long BLACK_WINS = eight("0-1");
    private static final long DRAW = eight("1/2-1/2");

    /** For each tag, where its name starts and ends and where its value starts and ends. */
    private final int[] places = new int[4 * MOST_TAGS];

    private int tags;
    private int lineEnds;
    private int movesStart;
    private int movesEnd;

    private static long eight(String text) {
        return EightBytes.get(Arrays.copyOf(text.getBytes(US_ASCII), Long.BYTES), 0);
    }

    /** Reads the tags of a game, and returns whether they are plain and a first move follows them. */
    public boolean readTags(byte[] text, int from, int to) {
        int at = passTags(text, from, to - LOOKAHEAD);
        if (at == NOT_PLAIN || text[at] != '1' || text[at + 1] != '.') {
            return false;
        }
        at += text[at + 2] == ' ' ? 3 : 2;
        at += text[at] == 'N' ? 1 : 0;
        return text[at] >= 'a' && text[at] <= 'h' && text[at + 1] >= '3' && text[at + 1] <= '4' && text[at + 2] == ' ';
    }

    public int tagCount() {
        return tags;
    }

    /** Copies four numbers for each tag: where its name starts and ends, and where its value starts and ends. */
    public void copyPlaces(int[] into, int offset) {
        System.arraycopy(places, 0, into, offset, 4 * tags);
    }

    /** Returns where the next game's first tag stands, or {@link #NOT_PLAIN}. */
    int findEnd(byte[] text, int from, int to) {
        int last = to - LOOKAHEAD;
        movesStart = passTags(text, from, last);
        movesEnd = movesStart == NOT_PLAIN ? NOT_PLAIN : passMoves(text, movesStart, last);
        if (movesEnd == NOT_PLAIN) {
            return NOT_PLAIN;
        }
        int end = passLineEnds(text, movesEnd, last);
        return end > movesEnd && text[end] == '[' ? end : NOT_PLAIN;
    }

    /**
     * The result after the moves of the game between two places, or {@link Result#UNKNOWN} if that is {@code *} or the
     * game is not plain. The text goes on to {@code limit}.
     */
    public Result result(byte[] text, int from, int to, int limit) {
        if (findEnd(text, from, Math.min(limit, to + 2 * LOOKAHEAD)) != to) {
            return Result.UNKNOWN;
        }
        return switch (text[movesEnd - 1]) {
            case '0' -> Result.WHITE_WINS;
            case '1' -> Result.BLACK_WINS;
            case '2' -> Result.DRAW;
            default -> Result.UNKNOWN;
        };
    }

    /** How many line ends the game has whose end was just found. */
    int lineEnds() {
        return lineEnds;
    }

    /** How many of that game's words begin with a letter, outside its tags and comments. */
    int words(byte[] text) {
        int words = 0;
        long afterSeparator = 0x80;
        for (int at = movesStart; at < movesEnd; ) {
            long eight = EightBytes.get(text, at);
            int length = Math.min(before(equalTo(eight, '{')), movesEnd - at);
            long separators = within(eight, 0, ' ') | equalTo(eight, '.') | equalTo(eight, '(');
            long starts = EightBytes.letters(eight) & (separators << 8 | afterSeparator);
            words += Long.bitCount(starts & EightBytes.mask(length));
            afterSeparator = separators >>> 56;
            at += length;
            if (text[at] == '{') {
                at = commentEnd(text, at, movesEnd);
                while (text[at - 1] != '}') {
                    at++;
                }
                afterSeparator = 0x80;
            }
        }
        return words;
    }

    /** Returns where the moves start. */
    private int passTags(byte[] text, int from, int last) {
        int count = 0;
        int at = from;
        for (; at < last && text[at] == '['; count++) {
            long name = EightBytes.get(text, at + 1);
            int nameLength = EightBytes.run(EightBytes.letters(name));
            if (nameLength == Long.BYTES) {
                nameLength += EightBytes.run(EightBytes.letters(EightBytes.get(text, at + 1 + Long.BYTES)));
            }
            int nameEnd = at + 1 + nameLength;
            int quote = nextQuoteOrLineEnd(text, nameEnd + 2, last);
            if (nameLength == 0 || count == MOST_TAGS || quote >= last) {
                return NOT_PLAIN;
            }
            int lineFeed = text[quote + 2] == '\r' ? quote + 3 : quote + 2;
            boolean isWellFormed = text[nameEnd] == ' '
                    && text[nameEnd + 1] == '"'
                    && text[quote] == '"'
                    && text[quote + 1] == ']'
                    && text[lineFeed] == '\n';
            // A second Event may be the first tag of another game.
            if (!isWellFormed || (((name | 32 * EVERY_BYTE) & EightBytes.mask(6)) == EVENT && count > 0)) {
                return NOT_PLAIN;
            }
            places[4 * count] = at + 1;
            places[4 * count + 1] = nameEnd;
            places[4 * count + 2] = nameEnd + 2;
            places[4 * count + 3] = quote;
            at = lineFeed + 1;
        }
        tags = count;
        lineEnds = count;
        return count == 0 ? NOT_PLAIN : passLineEnds(text, at, last);
    }

    private static int nextQuoteOrLineEnd(byte[] text, int from, int last) {
        int at = from;
        for (long marks = 0; marks == 0 && at < last; at += before(marks)) {
            long eight = EightBytes.get(text, at);
            marks = equalTo(eight, '"') | within(eight, '\n', '\r');
        }
        return at;
    }

    private int passLineEnds(byte[] text, int from, int last) {
        for (int at = from; at < last; at++) {
            if (text[at] == '\n') {
                lineEnds++;
            } else if (text[at] != '\r' || text[at + 1] != '\n') {
                return at;
            }
        }
        return NOT_PLAIN;
    }

    /** Returns where the result ends. */
    private int passMoves(byte[] text, int from, int last) {
        int depth = 0;
        for (int at = nextSign(text, from, last); at < last; at = nextSign(text, at + 1, last)) {
            byte sign = text[at];
            byte next = text[at + 1];
            if (sign == '\n') {
                lineEnds++;
                if (next <= ' ' || (next == '1' && mayBeMoveOne(text[at + 2]))) {
                    return NOT_PLAIN;
                }
            } else if (sign == '{') {
                int open = at;
                at = commentEnd(text, at, last) - 1;
                at = text[at] == '}' ? at : closeOfLongComment(text, open, last);
                if (at == NOT_PLAIN) {
                    return NOT_PLAIN;
                }
            } else if (sign == '(' || (sign == ')' && depth > 0)) {
                depth += sign == '(' ? 1 : -1;
            } else if (!(sign == '-' && next == 'O') && !(sign == '\r' && next == '\n')) {
                return depth > 0 ? NOT_PLAIN : resultEnd(text, sign == '*' ? at : at - 1);
            }
        }
        return NOT_PLAIN;
    }

    /** Whether a line that begins with 1 and then this byte is neither a later move nor a result. */
    private static boolean mayBeMoveOne(byte second) {
        return second != '-' && (second < '/' || second > '9');
    }

    /** Finds the next byte that may have to do with the end of a game. Moves, numbers and glyphs have none but a dash. */
    private static int nextSign(byte[] text, int from, int last) {
        for (int at = from; at < last; at += Long.BYTES) {
            long eight = EightBytes.get(text, at);
            // Setting one bit folds '-' onto '/', and another '[' onto '{'.
            long slashes = eight | 2 * EVERY_BYTE;
            long outsideRanges = atLeast(eight, ' ')
                    ^ (atLeast(eight, '%') ^ atLeast(eight, '*' + 1))
                    ^ (atLeast(slashes, '/') ^ atLeast(slashes, '/' + 1))
                    ^ (atLeast(eight, ':') ^ atLeast(eight, ';' + 1))
                    ^ atLeast(eight | 32 * EVERY_BYTE, '{');
            long marks = EightBytes.outsideAscii(~outsideRanges | eight);
            if (marks != 0) {
                return at + before(marks);
            }
        }
        return last;
    }

    /** Sets the top bit of each byte that is at least this character. That holds only up to the first outside ASCII. */
    private static long atLeast(long eight, int least) {
        return eight + (0x80 - least) * EVERY_BYTE;
    }

    /** Returns the place after the first brace or line end that follows an opening brace. */
    private static int commentEnd(byte[] text, int open, int last) {
        int at = open + 1;
        for (long marks = 0; marks == 0 && at < last; at += before(marks)) {
            long eight = EightBytes.get(text, at);
            marks = within(eight, '{', '}') | within(eight, '\n', '\r');
        }
        return at + 1;
    }

    /** Returns the closing brace of a comment of several lines, unless a brace or what may be a tag stands in it. */
    private int closeOfLongComment(byte[] text, int open, int last) {
        for (int at = open + 1; at < last; at++) {
            byte c = text[at];
            if (c == '}') {
                lineEnds += LineEnds.count(text, open, at);
                return at;
            } else if (c == '{' || (c == '[' && text[at + 1] != '%')) {
                break;
            }
        }
        return NOT_PLAIN;
    }

    private static int resultEnd(byte[] text, int start) {
        long eight = EightBytes.get(text, start);
        long three = eight & EightBytes.mask(3);
        if (text[start - 1] != ' ' && text[start - 1] != '\n') {
            return NOT_PLAIN;
        } else if (three == WHITE_WINS || three == BLACK_WINS) {
            return start + 3;
        }
        return (eight & EightBytes.mask(7)) == DRAW ? start + 7 : text[start] == '*' ? start + 1 : NOT_PLAIN;
    }
}
