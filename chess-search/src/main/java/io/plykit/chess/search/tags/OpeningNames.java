package io.plykit.chess.search.tags;

import java.util.function.Predicate;

/** Compares what someone typed with the names of openings, which people spell in several ways. */
public final class OpeningNames {
    private OpeningNames() {}

    /** Tests whether a name contains a text, whatever the case, accents and punctuation. */
    public static Predicate<String> finder(String text) {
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
