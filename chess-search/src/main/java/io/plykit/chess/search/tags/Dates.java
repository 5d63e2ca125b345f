package io.plykit.chess.search.tags;

import java.nio.charset.StandardCharsets;

/** Dates as the numbers {@code yyyymmdd}, with 00 for a month or a day that is not known. They sort as dates do. */
public final class Dates {
    /** A date without a year. */
    public static final int UNKNOWN = TagNumbers.UNKNOWN;

    private static final int[] DAYS_IN_MONTH = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    private Dates() {}

    /** Reads as much as is certain of {@code 2021.06.30}, {@code 30.06.2021}, {@code 20210630} or {@code Jun 30 2021}. */
    public static int parse(byte[] text, int from, int to) {
        int date = yearFirst(text, from, to);
        boolean isStandard = date == UNKNOWN
                ? to - from < 4 || text[from + 2] == '?'
                : month(date) != 0 || !hasLetter(text, from, to);
        if (isStandard) {
            return date;
        }
        int otherwise = DateSpellings.parse(new String(text, from, to - from, StandardCharsets.US_ASCII).strip());
        return otherwise == UNKNOWN ? date : otherwise;
    }

    private static boolean hasLetter(byte[] text, int from, int to) {
        int at = from;
        while (at < to && text[at] < 'A') {
            at++;
        }
        return at < to;
    }

    /** The parts may have dots, hyphens or slashes between them, and a time may follow. */
    private static int yearFirst(byte[] text, int from, int to) {
        int[] parts = new int[3];
        int at = from;
        while (at < to && text[at] == ' ') {
            at++;
        }
        for (int part = 0; part < parts.length && at < to; part++) {
            int start = at;
            while (at < to && !endsPart(text[at])) {
                at++;
            }
            boolean hasItsWidth = part == 0 ? at - start == 4 : at - start <= 2;
            parts[part] = hasItsWidth ? TagNumbers.digits(text, start, at) : UNKNOWN;
            at++;
        }
        return of(parts[0], parts[1], parts[2]);
    }

    private static boolean endsPart(byte c) {
        return c == '.' || c == '-' || c == '/' || c == ' ' || c == 'T';
    }

    /** As much of a date as can be. */
    static int of(int year, int month, int day) {
        if (year < 1) {
            return UNKNOWN;
        } else if (month < 1 || month > 12) {
            return year * 10_000;
        }
        return year * 10_000 + month * 100 + (day >= 1 && day <= daysIn(year, month) ? day : 0);
    }

    private static int daysIn(int year, int month) {
        boolean isLeapYear = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        return month == 2 && isLeapYear ? 29 : DAYS_IN_MONTH[month - 1];
    }

    public static int year(int date) {
        return date / 10_000;
    }

    public static int month(int date) {
        return date / 100 % 100;
    }

    public static int day(int date) {
        return date % 100;
    }

    public static int withoutDay(int date) {
        return date - day(date);
    }

    public static int withoutMonth(int date) {
        return year(date) * 10_000;
    }

    /** The first day that a date may mean. */
    public static int firstDay(int date) {
        return of(year(date), Math.max(month(date), 1), Math.max(day(date), 1));
    }

    /** The last day that a date may mean. */
    public static int lastDay(int date) {
        int month = month(date) == 0 ? 12 : month(date);
        return of(year(date), month, day(date) == 0 ? daysIn(year(date), month) : day(date));
    }

    /** Writes what is known: {@code 2021}, {@code 2021-06} or {@code 2021-06-30}. */
    public static String format(int date) {
        String digits = Integer.toString(100_000_000 + date);
        return digits.substring(1, 5)
                + (month(date) == 0 ? "" : "-" + digits.substring(5, 7))
                + (day(date) == 0 ? "" : "-" + digits.substring(7));
    }
}
