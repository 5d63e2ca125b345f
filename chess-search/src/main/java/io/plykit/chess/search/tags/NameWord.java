package io.plykit.chess.search.tags;

import java.util.ArrayList;
import java.util.List;

/**
 * One word of a name, folded: a run of letters, digits and underscores.
 *
 * @param spelledOut the text with ae, oe and ue for its umlauts
 * @param isFamily whether it stands before the name's comma
 * @param isAbbreviation whether it has one letter, or up to three that touch the comma or end in a dot. A number may
 *     follow them.
 */
record NameWord(String text, String spelledOut, boolean isFamily, boolean isAbbreviation) {
    private static final int LONGEST_ABBREVIATION = 3;

    static List<NameWord> split(String name) {
        String folded = FoldedText.of(name);
        String spelledOut = FoldedText.withUmlautsSpelledOut(name);
        int comma = folded.indexOf(',');
        var words = new ArrayList<NameWord>();
        // Spelling out an umlaut only makes its word longer, so both texts have the same words.
        int spelledEnd = 0;
        for (int start = skip(folded, 0, false), end; start < folded.length(); start = skip(folded, end, false)) {
            end = skip(folded, start, true);
            int spelledStart = skip(spelledOut, spelledEnd, false);
            spelledEnd = skip(spelledOut, spelledStart, true);
            String text = folded.substring(start, end);
            boolean isMarked = (comma >= 0 && start == comma + 1) || folded.startsWith(".", end);
            boolean isShort = hasFewLetters(text, isMarked ? LONGEST_ABBREVIATION : 1);
            words.add(new NameWord(text, spelledOut.substring(spelledStart, spelledEnd), start < comma, isShort));
        }
        return words;
    }

    /** Passes over the characters of a word, or else over those between words. */
    private static int skip(String text, int from, boolean inWord) {
        int at = from;
        while (at < text.length()) {
            int c = text.codePointAt(at);
            if ((Character.isLetterOrDigit(c) || c == '_') != inWord) {
                break;
            }
            at += Character.charCount(c);
        }
        return at;
    }

    private static boolean hasFewLetters(String text, int most) {
        int end = numberStart(text);
        boolean hasFew = end > 0 && end <= most;
        for (int i = 0; i < end && hasFew; i++) {
            hasFew = Character.isLetter(text.charAt(i));
        }
        return hasFew;
    }

    private static int numberStart(String text) {
        int end = text.length();
        while (end > 0 && Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    boolean isLongerThanALetter() {
        return text.codePointCount(0, text.length()) > 1;
    }

    boolean isSame(NameWord other) {
        return text.equals(other.text) || spelledOut.equals(other.spelledOut);
    }

    /** Whether the two are the same, or one abbreviates the other. A family name is never abbreviated. */
    boolean fits(NameWord other) {
        return isSame(other) || (!isFamily && !other.isFamily && (standsFor(other) || other.standsFor(this)));
    }

    private boolean standsFor(NameWord word) {
        return isAbbreviation && (begins(text, word.text) || begins(spelledOut, word.spelledOut));
    }

    /** Numbers tell namesakes apart, so two words that both have one must have the same. */
    private static boolean begins(String abbreviation, String word) {
        String number = abbreviation.substring(numberStart(abbreviation));
        String wordsNumber = word.substring(numberStart(word));
        return word.regionMatches(0, abbreviation, 0, numberStart(abbreviation))
                && (number.isEmpty() || wordsNumber.isEmpty() || number.equals(wordsNumber));
    }
}
