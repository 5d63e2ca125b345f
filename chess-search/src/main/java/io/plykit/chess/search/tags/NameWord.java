package io.plykit.chess.search.tags;

import java.util.ArrayList;
import java.util.List;

/**
 * One word of a name, folded: a run of letters, digits and underscores.
 *
 * @param stem the text without any number at its end
 * @param isAbbreviation whether the stem is a single letter, or up to three letters after the name's comma
 */
record NameWord(String text, String stem, boolean isAbbreviation) {
    private static final int LONGEST_ABBREVIATION = 3;

    static List<NameWord> split(String name) {
        String folded = FoldedText.of(name);
        int comma = folded.indexOf(',');
        var words = new ArrayList<NameWord>();
        int start = 0;
        for (int at = 0; at <= folded.length(); ) {
            int c = at < folded.length() ? folded.codePointAt(at) : ' ';
            int next = at + Character.charCount(c);
            if (!Character.isLetterOrDigit(c) && c != '_') {
                if (at > start) {
                    words.add(of(folded.substring(start, at), comma >= 0 && start > comma));
                }
                start = next;
            }
            at = next;
        }
        return words;
    }

    private static NameWord of(String text, boolean isAfterComma) {
        int end = text.length();
        while (end > 0 && Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        boolean isAbbreviation = end > 0 && end <= (isAfterComma ? LONGEST_ABBREVIATION : 1);
        for (int i = 0; i < end && isAbbreviation; i++) {
            isAbbreviation = Character.isLetter(text.charAt(i));
        }
        return new NameWord(text, text.substring(0, end), isAbbreviation);
    }

    boolean isLongerThanALetter() {
        return text.codePointCount(0, text.length()) > 1;
    }

    /** Whether the two are equal, or one abbreviates the other. */
    boolean fits(NameWord other) {
        return text.equals(other.text) || standsFor(other) || other.standsFor(this);
    }

    /** Numbers tell namesakes apart, so two words that both have one must have the same. */
    private boolean standsFor(NameWord word) {
        return isAbbreviation
                && word.stem.startsWith(stem)
                && (number().isEmpty() || word.number().isEmpty() || number().equals(word.number()));
    }

    private String number() {
        return text.substring(stem.length());
    }
}
