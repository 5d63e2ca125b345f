package io.plykit.chess.pgn.syntax;

import java.util.stream.Collectors;

/** What the bytes of a tag's name and value mean. */
public final class TagText {
    private TagText() {}

    /** Whether a part of a text is this name, in any case. */
    public static boolean isName(byte[] name, byte[] text, int from, int to) {
        return isSameName(name, 0, name.length, text, from, to);
    }

    static boolean isSameName(byte[] one, int oneFrom, int oneTo, byte[] other, int otherFrom, int otherTo) {
        if (oneTo - oneFrom != otherTo - otherFrom) {
            return false;
        }
        for (int i = 0; i < oneTo - oneFrom; i++) {
            if (lowerCase(one[oneFrom + i]) != lowerCase(other[otherFrom + i])) {
                return false;
            }
        }
        return true;
    }

    private static int lowerCase(byte c) {
        return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c;
    }

    /** How a value is written between a tag's quotes. Control characters become spaces, since a tag is one line. */
    public static String escape(String value) {
        for (int i = 0; i < value.length(); i++) {
            if (isEscaped(value.charAt(i))) {
                return value.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cntrl}", " ");
            }
        }
        return value;
    }

    /** Whether {@link #escape} changes a character. */
    public static boolean isEscaped(int c) {
        return c < ' ' || c == '"' || c == '\\' || c == 0x7F;
    }

    /** The value that is written so between a tag's quotes. Where it was wrapped over lines, a space joins them. */
    public static String unescape(String written) {
        boolean wrapped = written.indexOf('\n') >= 0 || written.indexOf('\r') >= 0;
        String line = wrapped
                ? written.lines()
                        .map(String::strip)
                        .collect(Collectors.joining(" "))
                        .strip()
                : written;
        return line.indexOf('\\') < 0 ? line : line.replaceAll("\\\\([\\\\\"])", "$1");
    }
}
