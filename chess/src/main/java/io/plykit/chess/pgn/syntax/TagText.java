package io.plykit.chess.pgn.syntax;

/** What the bytes of a tag's name and value mean. */
public final class TagText {
    private TagText() {}

    /** Whether a part of a text is this name, in any case. */
    public static boolean isName(byte[] name, byte[] text, int from, int to) {
        if (to - from != name.length) {
            return false;
        }
        for (int i = 0; i < name.length; i++) {
            if (lowerCase(name[i]) != lowerCase(text[from + i])) {
                return false;
            }
        }
        return true;
    }

    private static int lowerCase(byte c) {
        return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c;
    }

    /** The value that is written so between a tag's quotes. */
    public static String unescape(String written) {
        return written.indexOf('\\') < 0 ? written : written.replaceAll("\\\\([\\\\\"])", "$1");
    }
}
