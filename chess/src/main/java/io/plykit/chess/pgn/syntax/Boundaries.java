package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/**
 * Finds where a piece of a PGN file ends. A piece is one game with the white space after it, or text that is no game.
 *
 * <p>A game starts with a tag, a move, or a result alone on its line, and comments may stand before that. It ends with
 * the line of its result, or where the next game starts: at a tag after moves, at a tag that repeats {@code Event} or
 * repeats any name after a blank line, or at "1." after moves and a blank line.
 */
final class Boundaries {
    private static final byte[] EVENT = "Event".getBytes(US_ASCII);

    /** How many of a game's tag names are remembered, to notice a repeat. */
    private static final int NAMES = 64;

    /** Whether the last piece was a game. */
    boolean game;

    /** How many words the last piece had after its tags: its moves, more or less. */
    int words;

    private final Lexer lexer = new Lexer();
    private final Lexer ahead = new Lexer();
    private final int[] names = new int[2 * NAMES];
    private int tags;
    private int limit;

    /** Whether more text after the limit might have changed the last answer. */
    boolean sawLimit() {
        return lexer.sawLimit || ahead.sawLimit;
    }

    /** Returns the end of the piece that starts at {@code from}. Text that is no game is cut at {@code textLimit}. */
    int find(byte[] text, int from, int to, int textLimit) {
        limit = to;
        words = 0;
        lexer.reset(text, from, to);
        ahead.reset(text, from, to);
        Token token = lexer.next();
        while (token == Token.COMMENT || (token == Token.OTHER && text[lexer.start] == '%')) {
            token = lexer.next();
        }
        game = startsGame(lexer.start, true);
        if (token == Token.UNCLOSED_COMMENT) {
            return Math.max(lexer.indentStart(lexer.end), from + 1);
        }
        return game ? gameEnd(token) : textEnd(Math.max(lexer.start, from), Math.min(textLimit, to));
    }

    /** Returns where the first line with a tag starts, for passing over the rest of an oversized game. */
    int findTag(byte[] text, int from, int to) {
        lexer.reset(text, from, to);
        for (int i = from; i < to; i++) {
            if (text[i] == '[' && lexer.indentStart(i) > from && lexer.startsLine(i) && lexer.tagEnd(i) > 0) {
                return lexer.indentStart(i);
            }
        }
        return -1;
    }

    private int gameEnd(Token firstToken) {
        tags = 0;
        boolean moves = false;
        int depth = 0;
        for (Token token = firstToken; ; token = lexer.next()) {
            switch (token) {
                case END -> {
                    return limit;
                }
                case TAG, BROKEN_TAG -> {
                    if (moves || repeatsTag()) {
                        return lexer.indentStart(lexer.start);
                    }
                }
                case NUMBER -> {
                    if (lexer.lineEnds > 1 && moves && depth == 0 && isFirstMove()) {
                        return lexer.indentStart(lexer.start);
                    }
                }
                case MOVE -> {
                    words++;
                    moves = moves || lexer.looksLikeMove();
                }
                case UNCLOSED_COMMENT -> moves = true;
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

    private boolean repeatsTag() {
        boolean repeats = false;
        if (lexer.lineEnds > 1 || lexer.nameIs(EVENT)) {
            for (int i = 0; i < tags; i += 2) {
                repeats |=
                        Arrays.equals(lexer.text, names[i], names[i + 1], lexer.text, lexer.nameStart, lexer.nameEnd);
            }
        }
        if (tags < names.length) {
            names[tags++] = lexer.nameStart;
            names[tags++] = lexer.nameEnd;
        }
        return repeats;
    }

    private boolean isFirstMove() {
        return lexer.end - lexer.start == 2
                && lexer.text[lexer.start] == '1'
                && lexer.text[lexer.start + 1] == '.'
                && lexer.at(lexer.skipBlanks(lexer.end)) != '.';
    }

    private int afterResult() {
        while (true) {
            Token token = lexer.next();
            if (token == Token.END) {
                return limit;
            } else if (lexer.lineEnds > 0) {
                return lexer.indentStart(lexer.start);
            } else if (token == Token.TAG || (token == Token.NUMBER && startsGame(lexer.start, false))) {
                return lexer.indentStart(lexer.start);
            }
        }
    }

    private boolean startsGame(int at, boolean first) {
        int c = ahead.at(at);
        if (c == '[') {
            return ahead.tagEnd(at) > 0;
        } else if (c < 0 || c == '{' || (!first && (c < '1' || c > '9'))) {
            return false;
        }
        ahead.end = at;
        Token token = ahead.next();
        if (token == Token.RESULT) {
            return first && ahead.lineEnd(at) == ahead.skipBlanks(ahead.end);
        }
        for (int i = 0; i < 2 && token == Token.NUMBER; i++) {
            if (!first && ahead.text[ahead.end - 1] != '.') {
                return false;
            }
            token = ahead.at(ahead.skipBlanks(ahead.end)) > ' ' ? nextInLine() : Token.END;
        }
        return token == Token.MOVE && ahead.looksLikeMove() && (ahead.start > at || isOpeningMove());
    }

    private Token nextInLine() {
        return ahead.at(ahead.skipBlanks(ahead.end)) == '{' ? Token.COMMENT : ahead.next();
    }

    /** Without a tag or a number, only what could be a first move makes a game. */
    private boolean isOpeningMove() {
        return new String(ahead.text, ahead.start, ahead.end - ahead.start, US_ASCII)
                .matches("N?([a-h][12]-?)?[a-h][34]");
    }

    private int textEnd(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            byte c = lexer.text[i];
            if ((c == '[' || (c >= '1' && c <= '9')) && lexer.startsLine(i) && startsGame(i, false)) {
                return lexer.indentStart(i);
            }
        }
        lexer.at(to);
        return Math.max(to, Math.min(from + 1, limit));
    }
}
