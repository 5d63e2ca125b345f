package io.plykit.cli.io;

import java.util.Locale;

/** Phrases that several commands print. */
public final class Wording {
    /** For a file in which no game was found. */
    public static final String WHAT_IS_READ = "plykit reads PGN, not ChessBase or Scid files,"
            + " and UTF-16 only through 'plykit pack --from-encoding UTF-16'";

    public static final String NO_GAMES = "no games found; " + WHAT_IS_READ;

    private Wording() {}

    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** The name of a constant as the command line spells it. */
    public static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String games(long count) {
        return count + (count == 1 ? " game" : " games");
    }
}
