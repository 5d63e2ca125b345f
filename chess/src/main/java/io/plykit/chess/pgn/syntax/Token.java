package io.plykit.chess.pgn.syntax;

/** The kinds of token in PGN. */
public enum Token {
    /** From the lexer, any word; from the parser, a legal move. */
    MOVE,
    /** A move number with its dots, or dots alone. */
    NUMBER,
    /** In braces, or from a semicolon to the end of the line. */
    COMMENT,
    /** {@code $14}, {@code !?}, {@code +-} and the like. */
    GLYPH,
    OPEN,
    CLOSE,
    RESULT,
    /** Text that means nothing to the game: an escaped line, "e.p.", or a word that could not be read. */
    OTHER,
    END,
    TAG,
    /** A line that begins like a tag and is none. */
    BROKEN_TAG,
    UNCLOSED_COMMENT
}
