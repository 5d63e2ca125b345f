package io.plykit.chess.search.flags;

import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.tags.FoldedText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the small values of flags. A bad one is an {@link IllegalArgumentException} that gives the reason. */
final class Words {
    private Words() {}

    static List<String> alternatives(String list) {
        var items = new ArrayList<String>();
        for (String item : list.split(",", -1)) {
            items.add(item.strip());
        }
        return items;
    }

    /** The choice that is spelled so, in any case. */
    static <T> T oneOf(String word, List<T> choices) {
        for (T choice : choices) {
            if (String.valueOf(choice).equalsIgnoreCase(word)) {
                return choice;
            }
        }
        throw new IllegalArgumentException(
                "it takes " + choices.stream().map(String::valueOf).collect(Collectors.joining(", ")));
    }

    static boolean isOn(String text) {
        return text.isEmpty() || oneOf(text, List.of(true, false));
    }

    static String someText(String text) {
        if (FoldedText.of(text).isEmpty()) {
            throw new IllegalArgumentException("it needs some text");
        }
        return text;
    }

    static long signed(String text) {
        return text.startsWith("-")
                ? -atLeastOne(text.substring(1))
                : Ranges.number(text).first();
    }

    static long atLeastOne(String text) {
        long number = Ranges.number(text).first();
        if (number < 1) {
            throw new IllegalArgumentException("it must be at least 1");
        }
        return number;
    }
}
