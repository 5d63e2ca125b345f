package io.plykit.chess.pgn.visitor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** The numbers of annotation glyphs, which are written as {@code $14} or as symbols. */
public final class Glyphs {
    /** In place of a number: the symbol has none. */
    public static final int UNKNOWN = -1;

    private static final int MOST_DIGITS = 9;

    /** By a symbol's bytes, read as Latin-1. */
    private static final Map<String, Integer> NUMBERS = new HashMap<>();

    static {
        add(1, "!");
        add(2, "?");
        add(3, "!! ‼");
        add(4, "?? ⁇");
        add(5, "!? ⁉");
        add(6, "?! ⁈");
        add(7, "□");
        add(10, "=");
        add(13, "∞");
        add(14, "+= +/= ⩲");
        add(15, "=+ =/+ ⩱");
        add(16, "+/- +/− ±");
        add(17, "-/+ −/+ ∓");
        add(18, "+- +− +–");
        add(19, "-+ −+ –+");
        add(22, "⨀ ⊙");
        add(32, "⟳ ↑↑");
        add(36, "↑");
        add(40, "→");
        add(44, "=/∞ =∞");
        add(132, "⇆ ⇄");
        add(138, "⨁ ⊕");
        add(140, "∆ Δ");
        add(142, "⌓");
        // This is the one symbol that Latin-1 has too.
        NUMBERS.put("±", 16);
    }

    private Glyphs() {}

    private static void add(int number, String symbols) {
        for (var each = new StringTokenizer(symbols); each.hasMoreTokens(); ) {
            NUMBERS.put(new String(each.nextToken().getBytes(UTF_8), ISO_8859_1), number);
        }
    }

    /** The number of the glyph that is written so, or {@link #UNKNOWN}. */
    public static int number(byte[] text, int from, int to) {
        if (to - from < 2 || to - from > 1 + MOST_DIGITS || text[from] != '$') {
            return NUMBERS.getOrDefault(new String(text, from, to - from, ISO_8859_1), UNKNOWN);
        }
        int number = 0;
        for (int at = from + 1; at < to; at++) {
            if (text[at] < '0' || text[at] > '9') {
                return UNKNOWN;
            }
            number = 10 * number + text[at] - '0';
        }
        return number;
    }
}
