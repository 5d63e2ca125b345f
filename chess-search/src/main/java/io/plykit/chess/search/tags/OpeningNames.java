package io.plykit.chess.search.tags;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Compares what someone typed with the names of openings, which people spell in several ways. */
public final class OpeningNames {
    private static final Pattern VARIATION = Pattern.compile("(:|,| #).*");

    private OpeningNames() {}

    /** A name without its variation or number, as {@code Sicilian Defense}. */
    public static String family(String name) {
        return VARIATION.matcher(name).replaceFirst("");
    }

    /**
     * Tests whether a name contains a text, whatever the case, accents and punctuation. {@code =NAME} is that name
     * alone, and {@code =NAME:} that {@link #family}.
     */
    public static Predicate<String> finder(String text) {
        if (text.startsWith("=")) {
            return name -> text.equals("=" + (text.endsWith(":") ? family(name) + ":" : name));
        }
        String wanted = plain(text);
        if (wanted.isEmpty()) {
            throw new IllegalArgumentException("it needs some text");
        }
        return name -> plain(name).contains(wanted);
    }

    /**
     * Its words, with single spaces between. Lichess writes Gruenfeld and Grünfeld, and players also Grunfeld, Defence and
     * Kings, so an e after a, o or u does not count, nor does an apostrophe.
     */
    private static String plain(String name) {
        var plain = new StringBuilder();
        char last = ' ';
        for (char c : FoldedText.of(name).replace("defence", "defense").toCharArray()) {
            char kept = Character.isLetterOrDigit(c) ? c : ' ';
            boolean isUmlaut = c == 'e' && (last == 'a' || last == 'o' || last == 'u');
            if (c != '\'' && !isUmlaut && (kept != ' ' || last != ' ')) {
                plain.append(kept);
            }
            last = c == '\'' ? last : kept;
        }
        return plain.toString().strip();
    }
}
