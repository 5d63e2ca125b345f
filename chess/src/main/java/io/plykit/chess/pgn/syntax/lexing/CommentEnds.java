package io.plykit.chess.pgn.syntax.lexing;

import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isLetter;
import static io.plykit.chess.pgn.syntax.lexing.TextWindow.isLineEnd;

import io.plykit.chess.pgn.syntax.EightBytes;

/**
 * Finds where a comment in braces ends. PGN says: at the first closing brace. But people put braces into comments, and
 * a file may be cut inside a comment and then joined to another, whose games the comment must not swallow.
 */
final class CommentEnds {
    /** Looking ahead stops once this many braces are open, which keeps the time linear. */
    private static final int MOST_OPEN = 4;

    /** Whether the last comment was closed. If not, it ended where another game starts, or with the text. */
    boolean closed;

    private final TextWindow text;
    private final TagScanner tags;

    CommentEnds(TextWindow text) {
        this.text = text;
        this.tags = new TagScanner(text);
    }

    /** Returns the end of the comment that opens here. After a game without tags, the next may have none either. */
    int find(int open, boolean gameHasTags) {
        int i = open + 1;
        for (long marks = 0; marks == 0 && i + Long.BYTES <= text.limit; i += EightBytes.before(marks)) {
            long eight = EightBytes.get(text.bytes, i);
            marks = EightBytes.within(eight, '{', '}') | EightBytes.within(eight, '\n', '\r');
        }
        closed = true;
        return text.at(i) == '}' ? i + 1 : findUnusual(open, gameHasTags);
    }

    private int findUnusual(int open, boolean gameHasTags) {
        int innerBraces = 0;
        for (int i = open + 1; ; i++) {
            int c = text.at(i);
            if (c == '}') {
                return closeNested(i + 1, innerBraces);
            } else if (c == '{') {
                innerBraces++;
            } else if (c < 0) {
                return neverClosed(i);
            } else if (c == '[' ? tags.startsHeader(i) : c == '1' && !gameHasTags && startsBareGame(i)) {
                int close = closeAfterQuotedGame(i);
                return close < 0 ? neverClosed(i) : closeNested(close + 1, innerBraces);
            }
        }
    }

    private boolean startsBareGame(int i) {
        return text.startsLine(i) && text.hasOpeningMove(i);
    }

    private int neverClosed(int end) {
        closed = false;
        return end;
    }

    /**
     * A game starts inside the comment. It is only quoted if a closing brace is left over after it, before the tags of
     * any further game. Returns that brace, or -1. Two tags after a blank line are never taken for a quotation.
     */
    private int closeAfterQuotedGame(int gameStart) {
        int i = gameStart;
        int tagCount = 0;
        for (int end = tags.scan(i); end > 0; end = tags.scan(i)) {
            i = text.skipSpace(end);
            if (++tagCount == 2 && text.followsBlankLine(gameStart)) {
                return -1;
            }
        }
        for (int open = 0; open < MOST_OPEN; i++) {
            int c = text.at(i);
            if (c == '}' && open-- == 0) {
                return i;
            } else if (c == '{') {
                open++;
            } else if (c < 0 || (c == '[' && tags.startsHeader(i))) {
                break;
            } else if (open == 0 && c == ';' && text.at(gameStart) == '[') {
                // A brace in one of that game's own comments closes nothing.
                i = text.lineEnd(i);
            }
        }
        return -1;
    }

    /** For each brace that was opened inside a comment, a closing one that is left over extends the comment. */
    private int closeNested(int firstEnd, int innerBraces) {
        int end = firstEnd;
        int left = innerBraces;
        int open = 0;
        boolean onlyMovetext = true;
        for (int i = firstEnd; left > 0 && open < MOST_OPEN; i++) {
            int c = text.at(i);
            if (c == '}' && open > 0) {
                open--;
            } else if (c == '}') {
                end = i + 1;
                left--;
                onlyMovetext = true;
            } else if (c < 0 || (c == '[' && tags.startsHeader(i))) {
                break;
            } else if (c == '{' || c == ';' || c == '%') {
                // With nothing but moves since the last brace, the game has gone on and this starts its next comment.
                if (onlyMovetext
                        && isMovetext(end, i)
                        && (c == ';' ? isLineComment(i) : c == '{' || text.startsLine(i))) {
                    break;
                }
                onlyMovetext = false;
                open += c == '{' ? 1 : 0;
            }
        }
        return end;
    }

    /** A semicolon starts a comment of its own, unless its line has a closing brace after which the game goes on. */
    private boolean isLineComment(int semicolon) {
        int i = semicolon;
        for (int c = text.at(i); c >= 0 && c != '}' && !isLineEnd(c); c = text.at(i)) {
            i++;
        }
        int word = text.skipBlanks(i + 1);
        return text.at(i) != '}' || text.endsLine(word) || !isMovetext(word, wordEnd(word, word + 16));
    }

    /** Whether each word between two places has no letter, or else could be a move. */
    private boolean isMovetext(int from, int to) {
        for (int word = from; word < to; word = wordEnd(word, to) + 1) {
            int end = wordEnd(word, to);
            boolean letters = false;
            for (int i = word; i < end; i++) {
                letters |= isLetter(text.at(i)) && text.at(i) != 'O';
            }
            if (letters && !text.hasSquare(word, end)) {
                return false;
            }
        }
        return true;
    }

    private int wordEnd(int from, int to) {
        int i = from;
        while (i < to && text.at(i) > ' ') {
            i++;
        }
        return i;
    }
}
