package io.plykit.chess.search.tags;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the dates that are not written as the standard says, for {@link Dates}. */
final class DateSpellings {
    private static final Pattern DIGITS_ONLY = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:\\D.*)?");
    private static final Pattern YEAR_LAST =
            Pattern.compile("(?:([\\d?]{1,2})[-./ ] ?)?([\\d?]{1,2})[-./ ] ?(\\d{4})(?:\\D.*)?");
    private static final Pattern TIME_OF_DAY = Pattern.compile("\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?(?:gmt)?[-+]\\d{4})?");
    private static final Pattern WORD = Pattern.compile("(\\d+)(?:st|nd|rd|th)?|[a-z]+");
    private static final List<String> MONTHS =
            List.of("january february march april may june july august september october november december".split(" "));
    private static final int LONGEST = 64;

    private DateSpellings() {}

    static int parse(String tag) {
        if (tag.length() > LONGEST) {
            return Dates.UNKNOWN;
        }
        Matcher date = DIGITS_ONLY.matcher(tag);
        if (date.matches()) {
            return Dates.of(number(date.group(1)), number(date.group(2)), number(date.group(3)));
        }
        date = YEAR_LAST.matcher(tag);
        if (!date.matches()) {
            return inWords(tag.toLowerCase(Locale.ROOT));
        }
        int year = number(date.group(3));
        int second = number(date.group(2));
        return date.group(1) == null ? Dates.of(year, second, 0) : yearLast(number(date.group(1)), second, year);
    }

    /** Europe writes the day first and America the month, so the two are known only if one order is impossible. */
    private static int yearLast(int first, int second, int year) {
        if (first > MONTHS.size() || first == second) {
            return Dates.of(year, second, first);
        }
        return second > MONTHS.size() ? Dates.of(year, first, second) : Dates.of(year, 0, 0);
    }

    /** Reads {@code Sat Mar 23 2024}, {@code 23rd March 2024} and the like. */
    private static int inWords(String tag) {
        int year = 0;
        int month = 0;
        int day = 0;
        int days = 0;
        for (Matcher word = WORD.matcher(TIME_OF_DAY.matcher(tag).replaceAll(" ")); word.find(); ) {
            String digits = word.group(1);
            if (digits == null) {
                month = month == 0 ? month(word.group()) : month;
            } else if (digits.length() == 4) {
                year = year == 0 ? number(digits) : year;
            } else if (digits.length() <= 2) {
                day = number(digits);
                days++;
            }
        }
        return month == 0 ? Dates.UNKNOWN : Dates.of(year, month, days == 1 ? day : 0);
    }

    private static int month(String word) {
        for (int month = 0; month < MONTHS.size() && word.length() >= 3; month++) {
            if (MONTHS.get(month).startsWith(word)) {
                return month + 1;
            }
        }
        return 0;
    }

    private static int number(String digits) {
        return digits.contains("?") ? 0 : Integer.parseInt(digits);
    }
}
