package io.plykit.chess.pgn.syntax.lexing;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The characters outside ASCII that web pages and word processors put into text, and that nobody sees there. */
public final class Invisibles {
    private Invisibles() {}

    /** No-break spaces, thin spaces, line separators and the like. */
    static boolean isSpace(int character) {
        return Character.isSpaceChar(character) || character == '\u0085';
    }

    /** Zero-width spaces, byte order marks, soft hyphens, marks of direction, and the selectors after figurines. */
    static boolean hasNoWidth(int character) {
        return Character.getType(character) == Character.FORMAT || character == '\uFE0E' || character == '\uFE0F';
    }

    /** A part of a UTF-8 text as it looks: every space is a plain one, and what has no width is gone. */
    public static String visible(byte[] text, int from, int to) {
        var visible = new StringBuilder();
        new String(text, from, to - from, UTF_8)
                .codePoints()
                .filter(character -> !hasNoWidth(character))
                .forEach(character -> visible.appendCodePoint(isSpace(character) ? ' ' : character));
        return visible.toString();
    }
}
