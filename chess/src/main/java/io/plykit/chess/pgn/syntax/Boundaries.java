package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.pgn.syntax.lexing.Invisibles;
import io.plykit.chess.pgn.syntax.lexing.Lexer;
import io.plykit.chess.pgn.syntax.lexing.TextWindow;
import io.plykit.chess.pgn.syntax.lexing.UnusualStart;

/**
 * Finds where a piece of a PGN file ends. A piece is one game with the white space after it, or text that is no game.
 *
 * <p>A game starts with a tag, a move, or a result alone on its line, and comments may stand before that. It ends with
 * the line of its result and the comments below that, or where the next game starts: at a tag after moves, at
 * {@linkplain RepeatedTags tags that come again}, or at a line that begins with move 1 after moves.
 */
final class Boundaries {
    /** How many malformed tags may open a game, and how many comments may follow its result's line. */
    private static final int LOOKAHEAD_TOKENS = 32;

    /** Whether the last piece was a game. */
    boolean game;

    private final Lexer lexer = new Lexer();
    private final Lexer ahead = new Lexer();
    private final TextWindow text = lexer.text;
    private final RepeatedTags tags = new RepeatedTags(lexer, ahead);
    private int wordsRead;

    /** Archives hold games that were cut without {@link UnusualStart}, and each of those must stay one game. */
    private boolean takesUnusualStarts = true;

    /** Whether more text after the limit might have changed the last answer. */
    boolean sawLimit() {
        return text.sawLimit || ahead.text.sawLimit;
    }

    /** How many words the last piece had after its tags: its moves, more or less. */
    int words() {
        return wordsRead;
    }

    /**
     * Returns the end of the piece that starts at {@code from}. Text that is no game is cut at {@code textLimit}, but not
     * inside its first token, which would then be scanned again for each piece.
     */
    int find(byte[] bytes, int from, int to, int textLimit) {
        wordsRead = 0;
        lexer.reset(bytes, from, to);
        ahead.reset(bytes, from, to);
        Token token = lexer.next();
        while (token == Token.COMMENT || (token == Token.OTHER && bytes[lexer.start] == '%')) {
            token = lexer.next();
        }
        game = token == Token.TAG || startsGame(lexer.start, true);
        if (token == Token.UNCLOSED_COMMENT) {
            return Math.max(text.indentStart(lexer.end), from + 1);
        }
        return game ? gameEnd(token) : textEnd(lexer.start, Math.min(Math.max(textLimit, lexer.end), to));
    }

    /** Whether a text has at least two games. */
    static boolean hasSeveralGames(byte[] bytes, int from, int to) {
        var boundaries = new Boundaries();
        boundaries.takesUnusualStarts = false;
        int games = 0;
        for (int at = from; at < to && games < 2; games += boundaries.game ? 1 : 0) {
            at = boundaries.find(bytes, at, to, to);
        }
        return games > 1;
    }

    /** Returns where the first line with a tag starts, for passing over the rest of an oversized game. */
    int findTag(byte[] bytes, int from, int to) {
        lexer.reset(bytes, from, to);
        for (int i = from; i < to; i++) {
            if (bytes[i] == '[' && text.indentStart(i) > from && text.startsLine(i) && lexer.tag.scan(i) > 0) {
                return text.indentStart(i);
            }
        }
        return -1;
    }

    private int gameEnd(Token firstToken) {
        tags.reset();
        boolean moves = false;
        boolean beganWithMoveOne = false;
        int depth = 0;
        for (Token token = firstToken; ; token = lexer.next()) {
            switch (token) {
                case END -> {
                    return text.limit;
                }
                case TAG, BROKEN_TAG -> {
                    if (moves || tags.startsNextGame()) {
                        return beforeToken();
                    }
                }
                case NUMBER -> {
                    if (!moves) {
                        beganWithMoveOne = text.hasOpeningMove(lexer.start);
                    } else if (depth == 0 && startsMovesAgain(beganWithMoveOne)) {
                        return beforeToken();
                    }
                }
                case MOVE -> {
                    wordsRead++;
                    moves = moves || lexer.looksLikeMove();
                }
                case UNCLOSED_COMMENT -> {
                    return lexer.end == text.limit ? text.limit : text.indentStart(lexer.end);
                }
                case OPEN -> depth++;
                case CLOSE -> depth = Math.max(depth - 1, 0);
                case RESULT -> {
                    if (depth == 0) {
                        return afterResult();
                    }
                }
                default -> {}
            }
        }
    }

    private int beforeToken() {
        return text.indentStart(lexer.start);
    }

    /**
     * Whether the number that was just read starts another game. After a blank line any "1." of White's does. Right
     * below the last line it takes an opening move in both games, since some programs write "1." before Black's move too.
     */
    private boolean startsMovesAgain(boolean beganWithMoveOne) {
        if (text.bytes[lexer.start] != '1' || lexer.end - lexer.start > 2) {
            return false;
        } else if (lexer.followsBlankLine() && text.at(lexer.start + 1) == '.') {
            return text.at(text.skipBlanks(lexer.end)) != '.';
        }
        return (beganWithMoveOne || tags.isEmpty()) && text.hasOpeningMove(lexer.start) && text.startsLine(lexer.start);
    }

    private int afterResult() {
        while (true) {
            Token token = lexer.next();
            if (token == Token.END) {
                return text.limit;
            } else if (lexer.lineEnds() > 0) {
                return token == Token.COMMENT ? afterClosingComments() : beforeToken();
            } else if (token == Token.TAG || (token == Token.NUMBER && startsGame(lexer.start, false))) {
                return beforeToken();
            } else if (token == Token.UNCLOSED_COMMENT && lexer.end < text.limit) {
                return text.indentStart(lexer.end);
            }
        }
    }

    /**
     * Comments right below a result belong to its game. After a blank line they belong to the next game, unless they are
     * in braces and a blank line sets them apart from its tags too.
     */
    private int afterClosingComments() {
        int end = beforeToken();
        boolean apart = lexer.followsBlankLine();
        Token token = Token.COMMENT;
        for (int i = 0; i < LOOKAHEAD_TOKENS && token == Token.COMMENT; i++) {
            boolean startsFile = text.wideCharacter(beforeToken()) == '\uFEFF';
            if (startsFile || (apart && text.bytes[lexer.start] == ';')) {
                break;
            }
            token = lexer.next();
            boolean blankBelow = lexer.followsBlankLine();
            if (token == Token.END) {
                return text.limit;
            } else if (apart ? blankBelow && token != Token.NUMBER && token != Token.MOVE : lexer.lineEnds() > 0) {
                end = beforeToken();
            }
            apart |= blankBelow;
        }
        return end;
    }

    /** At the start of a piece a bare result or move will do. In the middle of other text it takes a tag or a number. */
    private boolean startsGame(int at, boolean startsPiece) {
        int c = ahead.text.at(at);
        if (c == '[') {
            return ahead.tag.scan(at) > 0 || malformedTagsStartGame(at);
        } else if (c < 0 || c == '{' || (!startsPiece && (c < '1' || c > '9'))) {
            return false;
        } else if (takesUnusualStarts && UnusualStart.isAt(ahead.text, at)) {
            return true;
        }
        ahead.end = at;
        Token token = ahead.next();
        if (token == Token.RESULT) {
            return startsPiece && isPlainResult() && ahead.text.endsLine(ahead.end);
        }
        for (int i = 0; i < 2 && token == Token.NUMBER; i++) {
            if (!startsPiece && text.bytes[ahead.end - 1] != '.') {
                return false;
            }
            int next = ahead.text.at(ahead.text.skipBlanks(ahead.end));
            token = next > ' ' && next != '{' ? ahead.next() : Token.END;
        }
        return token == Token.MOVE && ahead.looksLikeMove() && (ahead.start > at || isOpeningMove());
    }

    /** A score such as "1 : 0" in the text between games is no game. */
    private boolean isPlainResult() {
        return Invisibles.visible(text.bytes, ahead.start, ahead.end)
                .matches("\\*|1/2|1[-\u2013]0|0[-\u2013]1|1/2[-\u2013]1/2|\u00BD[-\u2013]\u00BD");
    }

    /** Without a tag or a number, only what could be a first move makes a game. */
    private boolean isOpeningMove() {
        return new String(text.bytes, ahead.start, ahead.end - ahead.start, US_ASCII)
                .matches("N?([a-h][12]-?)?[a-h][34]");
    }

    /**
     * Malformed tags belong to the moves that follow them, or to the tags right below them. One that sets up the game
     * belongs to it even across blank lines, since the game would be misread without it.
     */
    private boolean malformedTagsStartGame(int at) {
        ahead.end = at;
        boolean setsUp = false;
        for (int i = 0; i < LOOKAHEAD_TOKENS; i++) {
            if (i > 0 && ahead.text.at(ahead.text.skipSpace(ahead.end)) != '[') {
                return startsGame(ahead.text.skipSpace(ahead.end), false);
            }
            Token token = ahead.next();
            if (!setsUp && ahead.followsBlankLine()) {
                return false;
            } else if (token != Token.BROKEN_TAG) {
                return token == Token.TAG;
            }
            setsUp |= ahead.tag.setsUpGame();
            if (!setsUp && ahead.tag.valueStart < 0 && text.bytes[text.indentStart(ahead.end) - 1] != ']') {
                return false;
            }
        }
        return false;
    }

    private int textEnd(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            byte c = text.bytes[i];
            if ((c == '[' || (c >= '1' && c <= '9')) && text.startsLine(i) && startsGame(i, false)) {
                return text.indentStart(i);
            }
        }
        text.sawLimit |= to == text.limit;
        return Math.max(to, Math.min(from + 1, text.limit));
    }
}
