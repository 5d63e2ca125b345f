package io.plykit.chess.archive.format.modelled.mixing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Strings that recur. Each is spelled out once, and after that it is a number. */
public final class Vocabulary {
    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int topic;

    public Vocabulary(int topic) {
        this.topic = topic;
    }

    public boolean knows(String word) {
        return numbers.containsKey(word);
    }

    public String word(int number) {
        return words.get(number);
    }

    public void add(String word) {
        if (numbers.putIfAbsent(word, words.size()) == null) {
            words.add(word);
        }
    }

    /** Codes a word that {@link #knows} accepts. */
    public String known(NumberModel model, int hint, int otherHint, String word) {
        int number = model.coder.decodes() ? 0 : numbers.getOrDefault(word, 0);
        return words.get(model.about(topic, hint, otherHint).index(number, words.size()));
    }

    /** Codes any word, and returns its number. */
    public int code(NumberModel model, TextModel text, int hint, int otherHint, String word) {
        int given = model.coder.decodes() ? 0 : numbers.getOrDefault(word, -1) + 1;
        int number = model.about(topic, hint, otherHint).index(given, words.size() + 1);
        if (number > 0) {
            return number - 1;
        }
        words.add(text.code(model.coder, 0, word));
        numbers.put(words.get(words.size() - 1), words.size() - 1);
        return words.size() - 1;
    }
}
