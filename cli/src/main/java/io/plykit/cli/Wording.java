package io.plykit.cli;

import java.util.Locale;

/** Phrases that several commands print. */
final class Wording {
    static final String NO_GAMES =
            "no games found; plykit reads PGN text, not ChessBase, zip or UTF-16 files, and knows compressed ones by name";

    private Wording() {}

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    static String games(long count) {
        return count + (count == 1 ? " game" : " games");
    }
}
