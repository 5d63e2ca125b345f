package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.pgn.syntax.Token;

/** The kinds of token in movetext, with the numbers that a block stores for them. */
public enum TokenKind {
    MOVE(0),
    NUMBER(1),
    COMMENT(2),
    GLYPH(3),
    OPEN(4),
    CLOSE(5),
    RESULT(6),
    /** Any other word, which is stored letter by letter. */
    OTHER(7),
    END(8);

    public static final int COUNT = 9;

    private static final TokenKind[] BY_NUMBER = {MOVE, NUMBER, COMMENT, GLYPH, OPEN, CLOSE, RESULT, OTHER, END};

    public final int number;

    TokenKind(int number) {
        this.number = number;
    }

    public static TokenKind withNumber(int number) {
        return BY_NUMBER[number];
    }

    /** How the parser's token is stored. A kind that this format does not know is stored as a word. */
    static TokenKind of(Token token) {
        return switch (token) {
            case MOVE -> MOVE;
            case NUMBER -> NUMBER;
            case COMMENT -> COMMENT;
            case GLYPH -> GLYPH;
            case OPEN -> OPEN;
            case CLOSE -> CLOSE;
            case RESULT -> RESULT;
            default -> OTHER;
        };
    }
}
