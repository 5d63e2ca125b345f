package io.plykit.cli.io;

import java.util.Locale;

/** Phrases that several commands print. */
public final class Wording {
    public static final String NO_GAMES =
            "no games found; plykit reads PGN text, not ChessBase, zip or UTF-16 files, and knows compressed ones by name";

    private Wording() {}

    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    public static String games(long count) {
        return count + (count == 1 ? " game" : " games");
    }
}
