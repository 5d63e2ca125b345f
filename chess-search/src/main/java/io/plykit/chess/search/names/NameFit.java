package io.plykit.chess.search.names;

import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.tags.PlayerName;
import java.util.List;
import java.util.regex.Pattern;

/** Tells whether a name fits what was typed. */
public interface NameFit {
    NameFit ANY = (name, words) -> true;
    Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** The name comes with its {@link #wordsOf}. */
    boolean test(String name, String words);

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
        return (name, words) -> beginnings.stream().allMatch(words::contains);
    }

    /** The player filter matches. */
    static NameFit ofPlayer(String typed) {
        try {
            var player = new PlayerName(typed);
            return (name, words) -> player.matches(name);
        } catch (IllegalArgumentException notYetAName) {
            return (name, words) -> false;
        }
    }

    /** Either of those, since {@code Magnus Carlsen} should also suggest {@code Carlsen,M}. */
    static NameFit ofPlayerSoFar(String typed) {
        List<String> beginnings = beginnings(typed);
        NameFit begins = ofBeginnings(typed);
        NameFit player = ofPlayer(typed);
        return (name, words) ->
                begins.test(name, words) || (beginnings.stream().anyMatch(words::contains) && player.test(name, words));
    }
}
