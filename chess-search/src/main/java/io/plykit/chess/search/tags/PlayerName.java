package io.plykit.chess.search.tags;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A player's name as someone typed it. It is compared with tags by whole words, in any order, whatever the case and
 * accents. Each typed word needs a word of its own in the tag that is equal, or of which one abbreviates the other, and
 * at least one pair must be equal and longer than a letter. It is immutable.
 */
public final class PlayerName {
    /** The {@link #distance} of a name that has nothing in common with this one. */
    public static final int FAR = Integer.MAX_VALUE;

    private static final int LONGEST = 200;
    private static final int MOST_WORDS = 12;
    private static final int UNPAIRED = -1;

    private final List<NameWord> words;
    private final NameScreen screen;

    /** Throws {@link IllegalArgumentException} for a name that nothing could match. */
    public PlayerName(String typed) {
        words = NameWord.split(typed);
        if (words.size() > MOST_WORDS || typed.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "a name has at most " + MOST_WORDS + " words and " + LONGEST + " characters");
        }
        var longWords = new ArrayList<String>();
        for (NameWord word : words) {
            if (word.isLongerThanALetter()) {
                longWords.add(word.text());
            }
        }
        if (longWords.isEmpty()) {
            throw new IllegalArgumentException("a name needs a word that is longer than a letter");
        }
        screen = new NameScreen(longWords);
    }

    /** Whether a tag has no name in it, as PGN's {@code ?} has not. */
    public static boolean isUnknown(String value) {
        return value.isBlank() || value.strip().equals("?");
    }

    public boolean matches(String tag) {
        List<NameWord> tagWords = NameWord.split(tag);
        for (NameWord candidate : new LinkedHashSet<>(tagWords)) {
            for (int typed = 0; typed < words.size() && candidate.isLongerThanALetter(); typed++) {
                if (words.get(typed).text().equals(candidate.text())) {
                    var others = new ArrayList<>(tagWords);
                    others.remove(candidate);
                    if (pairsAllBut(typed, others)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean pairsAllBut(int paired, List<NameWord> tagWords) {
        int[] partners = new int[tagWords.size()];
        Arrays.fill(partners, UNPAIRED);
        for (int typed = 0; typed < words.size(); typed++) {
            if (typed != paired && !pair(typed, tagWords, partners, new boolean[partners.length])) {
                return false;
            }
        }
        return true;
    }

    /** Finds a typed word a partner, if need be by finding another for the word that had it (Kuhn's algorithm). */
    private boolean pair(int typed, List<NameWord> tagWords, int[] partners, boolean[] tried) {
        for (int i = 0; i < partners.length; i++) {
            if (!tried[i] && words.get(typed).fits(tagWords.get(i))) {
                tried[i] = true;
                if (partners[i] == UNPAIRED || pair(partners[i], tagWords, partners, tried)) {
                    partners[i] = typed;
                    return true;
                }
            }
        }
        return false;
    }

    /** A quick look at a tag's bytes. It says no only if the tag does not {@link #matches match}. */
    public boolean mayMatch(byte[] tag, int from, int to) {
        return screen.passes(tag, from, to, false);
    }

    /** Likewise, it says no only if the tag does not match and is {@link #FAR}. */
    public boolean mayResemble(byte[] tag, int from, int to) {
        return screen.passes(tag, from, to, true);
    }

    /** About how many slips of typing lie between this name and a tag, or {@link #FAR}. */
    public int distance(String tag) {
        List<NameWord> tagWords = tag.length() > LONGEST ? List.of() : NameWord.split(tag);
        boolean resembles = false;
        int sum = 0;
        for (NameWord typed : words) {
            int least = typed.text().length();
            for (NameWord word : tagWords) {
                int slips = slips(typed.text(), word.text());
                resembles |= screen.resembles(word.text())
                        && 3 * slips <= typed.text().length();
                // An initial fits many names, so it counts for less than a whole word.
                least = Math.min(least, typed.fits(word) ? Math.min(slips, 1) : slips);
            }
            sum += least;
        }
        return resembles ? sum : FAR;
    }

    /** Levenshtein's distance, except that to stop typing early is one slip. */
    public static int slips(String typed, String word) {
        if (word.startsWith(typed)) {
            return word.equals(typed) ? 0 : 1;
        }
        int[] row = new int[word.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 0; i < typed.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < word.length(); j++) {
                int replaced = diagonal + (typed.charAt(i) == word.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[word.length()];
    }

    /**
     * The family name in a tag, folded. It is what stands before a comma. Without one it is the last word, with any
     * particles before it, as in {@code Jorden van Foreest}; or all of a name such as {@code Stockfish 15}.
     */
    public static String family(String tag) {
        int comma = tag.indexOf(',');
        var family = new StringBuilder();
        for (NameWord word : NameWord.split(comma >= 0 ? tag.substring(0, comma) : lastName(tag))) {
            family.append(word.text()).append(' ');
        }
        return family.toString();
    }

    private static String lastName(String name) {
        List<String> parts = List.of(name.strip().split(" ", -1));
        int end = parts.size();
        while (end > 1 && parts.get(end - 1).endsWith(".")) {
            end--;
        }
        String last = parts.get(end - 1);
        if (last.length() < 2 || last.chars().anyMatch(Character::isDigit)) {
            return name;
        }
        int start = end - 1;
        while (start > 1 && isParticle(parts.get(start - 1))) {
            start--;
        }
        return String.join(" ", parts.subList(start, end));
    }

    private static boolean isParticle(String part) {
        return !part.isEmpty() && Character.isLowerCase(part.charAt(0));
    }
}
