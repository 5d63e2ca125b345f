package io.plykit.chess.search.tags;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;

/** Text without its case and accents, and with straight quotes and dashes, for comparing. */
public final class FoldedText {
    private static final char DIAERESIS = '\u0308';

    private FoldedText() {}

    public static String of(String text) {
        return fold(text, false);
    }

    /** The same, but with ae, oe and ue for ä, ö and ü. */
    static String withUmlautsSpelledOut(String text) {
        return fold(text, true);
    }

    /** Tests whether a text contains this one, once both are folded. An umlaut also equals its two letters. */
    public static Predicate<String> finder(String wanted) {
        String plain = of(wanted);
        String spelledOut = withUmlautsSpelledOut(wanted);
        return text -> {
            String folded = of(text);
            return folded.contains(plain)
                    || (isAscii(text) ? folded : withUmlautsSpelledOut(text)).contains(spelledOut);
        };
    }

    private static String fold(String text, boolean spellsOutUmlauts) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT).replace('`', '\'');
        }
        var folded = new StringBuilder(text.length());
        char last = ' ';
        // Unicode would take an acute accent that stands for an apostrophe apart, into a space and a mark.
        for (char c : Normalizer.normalize(text.replace('´', '\''), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .toCharArray()) {
            if (Character.getType(c) != Character.NON_SPACING_MARK) {
                folded.append(plainSpelling(c));
            } else if (spellsOutUmlauts && c == DIAERESIS && (last == 'a' || last == 'o' || last == 'u')) {
                folded.append('e');
            }
            last = c;
        }
        return folded.toString();
    }

    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    /** Unicode does not take these characters apart, though people type them as plain ones. */
    private static String plainSpelling(char letter) {
        return switch (letter) {
            case 'ø' -> "o";
            case 'ł' -> "l";
            case 'đ', 'ð' -> "d";
            case 'ħ' -> "h";
            case 'ı' -> "i";
            case 'ß' -> "ss";
            case 'æ' -> "ae";
            case 'œ' -> "oe";
            case 'þ' -> "th";
            case 'ς' -> "σ";
            case '‘', '’', '‚', '‛', 'ʼ', 'ʻ', '′', '`' -> "'";
            case '“', '”', '„', '‟', '«', '»' -> "\"";
            case '‐', '‒', '–', '—', '―', '−' -> "-";
            default -> String.valueOf(letter);
        };
    }
}
