package io.plykit.chess.search.condition;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.function.Predicate;

/**
 * Users' regular expressions. RE2 matches in time that follows the text's length times the expression's size, where
 * the JDK's backtracking can take for ever. So only the size needs a limit.
 */
public final class LinearRegex {
    private static final int MOST_INSTRUCTIONS = 3000;

    /** The compiler writes out counted repeats, so nested ones must be refused before it sees them. */
    private static final double MOST_WRITTEN_OUT = 2_000_000;

    private static final Pattern COUNTED_REPEAT = Pattern.compile("(.?)\\{(?:\\d*,)?(\\d+),?\\}", Pattern.DOTALL);

    private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[a-zA-Z-]*i");

    /**
     * RE2/J loops for ever when it folds the case of U+1C80 to U+1C88, which are newer than its tables. This finds
     * whatever could name them: the letters themselves, an escape, or a range that ends at or past them.
     */
    private static final Pattern MAY_NAME_UNFOLDABLE =
            Pattern.compile("[\\x{1C80}-\\x{1C88}]|\\\\x\\{|-\\\\?[^\\x00-\\x{1C7F}]");

    private LinearRegex() {}

    /** A test of whether a text holds a match. Any thread may use it. */
    public static Predicate<String> finder(String regex) {
        if (IGNORES_CASE.matcher(regex).find()
                && MAY_NAME_UNFOLDABLE.matcher(regex).find()) {
            throw new IllegalArgumentException("(?i) does not go with \\x{...}, or with ranges of letters past U+1C7F");
        }
        try {
            Pattern pattern = writtenOutSize(regex) > MOST_WRITTEN_OUT ? null : Pattern.compile(regex);
            if (pattern == null || pattern.programSize() > MOST_INSTRUCTIONS) {
                throw new IllegalArgumentException("the regular expression is too large, with its repeats written out");
            }
            return text -> pattern.matcher(text).find();
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    e.getDescription() + " in the regular expression (RE2 has no look-around or back-references)", e);
        }
    }

    /** An upper bound: it takes every repeated group to lie inside all the others. */
    private static double writtenOutSize(String regex) {
        if (regex.length() > MOST_INSTRUCTIONS) {
            return Double.POSITIVE_INFINITY;
        }
        double ofGroups = 1;
        double ofOneCharacter = 1;
        for (Matcher repeat = COUNTED_REPEAT.matcher(regex); repeat.find(); ) {
            double times = Math.max(1, Double.parseDouble(repeat.group(2)));
            if (")".equals(repeat.group(1)) || "".equals(repeat.group(1))) {
                ofGroups *= times;
            } else {
                ofOneCharacter = Math.max(ofOneCharacter, times);
            }
        }
        return regex.length() * ofGroups * ofOneCharacter;
    }
}
