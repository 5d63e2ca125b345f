package io.plykit.chess.search.tags;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/** Gives the words of a typed name partners of their own among the words of a tag, by Kuhn's algorithm. */
final class WordPairing {
    private static final int FREE = -1;
    private static final int FIXED = -2;

    private final List<NameWord> typed;
    private final List<NameWord> tag;
    private final BiPredicate<NameWord, NameWord> mayPair;

    /** For each word of the tag, the typed word that has it. */
    private final int[] partners;

    WordPairing(List<NameWord> typed, List<NameWord> tag, BiPredicate<NameWord, NameWord> mayPair) {
        this.typed = typed;
        this.tag = tag;
        this.mayPair = mayPair;
        partners = new int[tag.size()];
        Arrays.fill(partners, FREE);
    }

    /** Takes a word of the tag for good. */
    void fix(int tagWord) {
        partners[tagWord] = FIXED;
    }

    /** Returns whether a typed word got a partner. Those that have one may get another, but never lose it. */
    boolean add(int typedWord) {
        return pair(typedWord, new boolean[partners.length]);
    }

    private boolean pair(int typedWord, boolean[] tried) {
        for (int i = 0; i < partners.length; i++) {
            if (!tried[i] && partners[i] != FIXED && mayPair.test(typed.get(typedWord), tag.get(i))) {
                tried[i] = true;
                if (partners[i] == FREE || pair(partners[i], tried)) {
                    partners[i] = typedWord;
                    return true;
                }
            }
        }
        return false;
    }

    boolean usesWholeTag() {
        return Arrays.stream(partners).noneMatch(partner -> partner == FREE);
    }
}
