package io.plykit.chess.search.names;

import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.PlayerName;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells whether a name fits what was typed. */
public interface NameFit {
    NameFit ANY = (name, words) -> true;
    Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** The name comes with its {@link #wordsOf}. */
    boolean test(String name, String words);

    /** A quick look at a name's bytes. It says no only if the name does not fit. */
    default boolean mayFit(byte[] name) {
        return true;
    }

    /** A name's folded words, each after one space. */
    static String wordsOf(String name) {
        return " " + BETWEEN_WORDS.matcher(FoldedText.of(name)).replaceAll(" ").strip();
    }

    private static List<String> beginnings(String typed) {
        return List.of(wordsOf(typed).split("(?= )", -1));
    }

    /** Each typed word begins a word of the name. */
    static NameFit ofBeginnings(String typed) {
        List<String> beginnings = beginnings(typed);
        return new Screened(
                (name, words) -> beginnings.stream().allMatch(words::contains), name -> hasAny(name, beginnings));
    }

    /** The player filter matches. */
    static NameFit ofPlayer(String typed) {
        try {
            var player = new PlayerName(typed);
            return new Screened((name, words) -> player.matches(name), name -> player.mayMatch(name, 0, name.length));
        } catch (IllegalArgumentException notYetAName) {
            return (name, words) -> false;
        }
    }

    /** Either of those, since {@code Magnus Carlsen} should also suggest {@code Carlsen,M}. */
    static NameFit ofPlayerSoFar(String typed) {
        List<String> beginnings = beginnings(typed);
        NameFit begins = ofBeginnings(typed);
        NameFit player = ofPlayer(typed);
        return new Screened(
                (name, words) -> begins.test(name, words)
                        || (beginnings.stream().anyMatch(words::contains) && player.test(name, words)),
                name -> hasAny(name, beginnings));
    }

    /** Whether a word of a name may have one of these beginnings. One that is not plain ASCII always may. */
    private static boolean hasAny(byte[] name, List<String> beginnings) {
        for (int at = 0; at < name.length; at++) {
            if (name[at] < 0 || name[at] == '\\') {
                return true;
            } else if (at == 0 || !Character.isLetterOrDigit(name[at - 1])) {
                for (String beginning : beginnings) {
                    if (begins(name, at, beginning)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The beginning has its space before it. */
    private static boolean begins(byte[] name, int at, String beginning) {
        int same = 0;
        while (same < beginning.length() - 1
                && at + same < name.length
                && Character.toLowerCase(name[at + same]) == beginning.charAt(same + 1)) {
            same++;
        }
        return same == beginning.length() - 1;
    }

    /** A test with a quick look before it. */
    record Screened(NameFit fit, Predicate<byte[]> screen) implements NameFit {
        @Override
        public boolean test(String name, String words) {
            return fit.test(name, words);
        }

        @Override
        public boolean mayFit(byte[] name) {
            return screen.test(name);
        }
    }
}
