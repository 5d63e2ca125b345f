package io.plykit.chess.search.tags;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A player's name as someone typed it. It is compared with tags by whole words, in any order, whatever the case and
 * accents; {@code docs/search.md} has the rules. With {@code =} before it, it is that spelling alone, and each
 * {@code !=} after it leaves out one spelling. It is immutable.
 */
public final class PlayerName {
    /** The {@link #distance} of a name that has nothing in common with this one. */
    public static final int FAR = Integer.MAX_VALUE;

    private static final int LONGEST = 200;
    private static final int MOST_WORDS = 12;

    private final @Nullable String exact;
    private final Set<String> namesakes;
    private final String folded;
    private final String spelledOut;
    private final List<NameWord> words;

    /** How many of the words stand before a comma. */
    private final int familyWords;

    private final NameScreen screen;

    /** Throws {@link IllegalArgumentException} for a name that nothing could match. */
    public PlayerName(String typed) {
        this(typed.startsWith("=") ? List.of(typed) : List.of(typed.split(" !=", -1)));
    }

    private PlayerName(List<String> nameAndNamesakes) {
        this(
                nameAndNamesakes.get(0).replaceFirst("^=", ""),
                nameAndNamesakes.get(0).startsWith("="),
                nameAndNamesakes.stream().skip(1).map(String::strip).collect(Collectors.toSet()));
        if (exact != null) {
            if (exact.isBlank()) {
                throw new IllegalArgumentException("the exact spelling must follow the =");
            }
        } else if (isTooLong(nameAndNamesakes.get(0))) {
            throw new IllegalArgumentException(
                    "a name has at most " + MOST_WORDS + " words and " + LONGEST + " characters");
        } else if (!hasLongWord()) {
            throw new IllegalArgumentException("a name needs a word that is longer than a letter");
        }
    }

    private PlayerName(String name, boolean isExact, Set<String> namesakes) {
        this.namesakes = namesakes;
        exact = isExact ? name : null;
        folded = FoldedText.of(name).strip();
        spelledOut = FoldedText.withUmlautsSpelledOut(name).strip();
        words = name.length() > LONGEST ? List.of() : NameWord.split(name);
        var longWords = new LinkedHashSet<String>();
        int family = 0;
        for (NameWord word : words) {
            family += word.isFamily() ? 1 : 0;
            if (word.isLongerThanALetter()) {
                longWords.add(word.text());
                longWords.add(word.spelledOut());
            }
        }
        familyWords = family;
        screen = new NameScreen(List.copyOf(longWords));
    }

    private boolean isTooLong(String name) {
        return words.size() > MOST_WORDS || name.length() > LONGEST;
    }

    private boolean hasLongWord() {
        return !screen.isEmpty();
    }

    /** Whether two tags name one player: either, if it were typed, would match the other. */
    public static boolean areSame(String one, String other) {
        return one.equals(other) || finds(one, other) || finds(other, one);
    }

    private static boolean finds(String typed, String tag) {
        var name = new PlayerName(typed, false, Set.of());
        return !name.isTooLong(typed) && name.hasLongWord() && name.matches(tag);
    }

    /** Whether a tag has no name in it, as PGN's {@code ?} has not. */
    public static boolean isUnknown(String value) {
        return value.isBlank() || value.strip().equals("?");
    }

    public boolean matches(String tag) {
        if (exact != null) {
            return exact.equals(tag);
        } else if (!namesakes.isEmpty() && namesakes.contains(tag.strip())) {
            return false;
        }
        String foldedTag = FoldedText.of(tag).strip();
        if (foldedTag.indexOf(' ') < 0 && foldedTag.indexOf(',') < 0) {
            // It is a user name, which matches only whole.
            return foldedTag.equals(folded)
                    || FoldedText.withUmlautsSpelledOut(tag).strip().equals(spelledOut);
        }
        List<NameWord> tagWords = NameWord.split(tag);
        return hasEveryWord(tagWords) || matchesShortened(tagWords);
    }

    private boolean hasEveryWord(List<NameWord> tagWords) {
        var pairing = new WordPairing(words, tagWords, NameWord::isSame);
        for (int typed = 0; typed < words.size(); typed++) {
            if (!pairing.add(typed)) {
                return false;
            }
        }
        return true;
    }

    /** With abbreviations or a middle name left out, the two must share a whole word: of the family name, if it shows. */
    private boolean matchesShortened(List<NameWord> tagWords) {
        boolean showsFamily = !tagWords.isEmpty() && tagWords.get(0).isFamily();
        for (NameWord shared : new LinkedHashSet<>(tagWords)) {
            if (shared.isLongerThanALetter() && shared.isFamily() == showsFamily) {
                for (int typed = 0; typed < words.size(); typed++) {
                    if (words.get(typed).isSame(shared) && pairsOthers(typed, tagWords, tagWords.indexOf(shared))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Middle names may go without a partner, unless the tag has a word left over that could be another one. */
    private boolean pairsOthers(int shared, List<NameWord> tagWords, int sharedInTag) {
        var pairing = new WordPairing(words, tagWords, NameWord::fits);
        pairing.fix(sharedInTag);
        for (int typed = 0; typed < words.size(); typed++) {
            if (typed != shared && !isMiddleName(typed, shared) && !pairing.add(typed)) {
                return false;
            }
        }
        boolean lacksNone = true;
        for (int typed = 0; typed < words.size(); typed++) {
            lacksNone &= typed == shared || !isMiddleName(typed, shared) || pairing.add(typed);
        }
        return lacksNone || pairing.usesWholeTag();
    }

    /** A name that is typed without a comma has middle names only if its last word is the one that is shared. */
    private boolean isMiddleName(int typed, int shared) {
        return familyWords > 0 ? typed > familyWords : typed > 0 && shared == words.size() - 1;
    }

    /** The words by which an index finds a tag. One that matches a typed name shares one of the {@link #keyWords()}. */
    public static List<String> keyWords(String tag) {
        return keyWords(NameWord.split(tag));
    }

    /** They are none only for an exact spelling that has no word to look it up by. */
    public List<String> keyWords() {
        return keyWords(words);
    }

    private static List<String> keyWords(List<NameWord> words) {
        var keys = new ArrayList<String>();
        for (NameWord word : words) {
            if (word.isLongerThanALetter()) {
                keys.add(word.text());
            }
            if (word.isLongerThanALetter() && !word.spelledOut().equals(word.text())) {
                keys.add(word.spelledOut());
            }
        }
        return keys;
    }

    /** A quick look at a tag's bytes. It says no only if the tag does not {@link #matches match}. */
    public boolean mayMatch(byte[] tag, int from, int to) {
        return !hasLongWord() || screen.passes(tag, from, to, false);
    }

    /** Likewise, it says no only if the tag does not match and is {@link #FAR}. */
    public boolean mayResemble(byte[] tag, int from, int to) {
        return !hasLongWord() || screen.passes(tag, from, to, true);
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
