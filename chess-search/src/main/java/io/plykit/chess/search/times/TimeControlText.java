package io.plykit.chess.search.times;

import static io.plykit.chess.search.times.TimeControl.REST_OF_GAME;
import static io.plykit.chess.search.times.TimeControl.SECOND;

import io.plykit.chess.search.tags.FoldedText;
import io.plykit.chess.search.times.TimeControl.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in which a {@link TimeControl} is written. */
final class TimeControlText {
    private static final int LONGEST = 200;
    private static final long MINUTE = 60 * SECOND;
    private static final String NUMBER = "(\\d{1,9}(?:\\.\\d{1,9})?)";

    /** The standard's {@code 40/5400+30}, or its sandglass {@code *180}. A {@code d} marks a delay. */
    private static final Pattern PERIOD =
            Pattern.compile("(?:(\\d{1,9})/|(\\*))?" + NUMBER + "(?: ?([+d]) ?" + NUMBER + ")?");

    private TimeControlText() {}

    static @Nullable TimeControl parse(String tag) {
        String text = tag.strip();
        if (text.equals("-")) {
            return TimeControl.CORRESPONDENCE;
        }
        var periods = new ArrayList<Period>();
        for (String part : text.split(":", LONGEST)) {
            Matcher period = PERIOD.matcher(part);
            if (!period.matches()) {
                return periods.isEmpty() ? InWords.parse(text) : speedOf(periods.get(0));
            } else if ("1".equals(period.group(1)) && periods.isEmpty()) {
                return TimeControl.CORRESPONDENCE;
            }
            int moves = period.group(1) == null ? REST_OF_GAME : Integer.parseInt(period.group(1));
            long increment = millis(period.group(5), SECOND);
            periods.add(new Period(moves, millis(period.group(3), SECOND), increment, "d".equals(period.group(4))));
            if (period.group(2) != null) {
                return speedOf(periods.get(0));
            }
        }
        return TimeControl.of(periods, false);
    }

    private static TimeControl speedOf(Period first) {
        return TimeControl.ofSpeed(first.time(), first.increment());
    }

    private static long millis(@Nullable String number, long unit) {
        return number == null ? 0 : Math.round(unit * Double.parseDouble(number));
    }

    /** A class of its own, so that its patterns are compiled only for a file that needs them. */
    private static final class InWords {
        private static final Pattern DAYS = Pattern.compile("\\d ?days?\\b|\\bhours? ?(?:per|a|/) ?move|^daily$|^corr");

        /** US Chess's {@code G/90;d5} and Chess.com's {@code 5|2}, both of minutes and seconds. */
        private static final Pattern SHORT_FORM =
                Pattern.compile("(?:g/?|(?=.*\\|))" + NUMBER + "(?:[ ;,]*(\\+|\\||inc|d)[ /]?" + NUMBER + ")?");

        private static final String UNIT = "(?:(h(?:ours?|rs?)?)|(s(?:ec(?:ond)?s?)?|''|\")|(m(?:in(?:ute)?s?)?|'))";
        private static final Pattern AMOUNT = Pattern.compile(NUMBER + " ?(?:" + UNIT + "(?![a-z])|(moves?)|)");

        static @Nullable TimeControl parse(String tag) {
            String text = tag.length() > LONGEST ? "" : FoldedText.of(tag);
            Matcher shortForm = SHORT_FORM.matcher(text);
            if (shortForm.matches()) {
                long time = millis(shortForm.group(1), MINUTE);
                return onePeriod(time, millis(shortForm.group(3), SECOND), "d".equals(shortForm.group(2)));
            }
            return DAYS.matcher(text).find() ? TimeControl.CORRESPONDENCE : ofAmounts(text);
        }

        /** The first amount is the time, and the next in seconds the increment. Any more describe later periods. */
        private static @Nullable TimeControl ofAmounts(String text) {
            long time = -1;
            long increment = -1;
            boolean hasUnit = false;
            boolean hasMore = false;
            int hoursEnd = -1;
            for (Matcher amount = AMOUNT.matcher(text); amount.find(); ) {
                long unit = unit(amount, time < 0);
                hasUnit |= amount.group(2) != null || amount.group(3) != null || amount.group(4) != null;
                if (amount.group(5) != null || (time < 0 && text.startsWith("/", amount.end(1)))) {
                    hasMore = true;
                } else if (time < 0 || (unit == MINUTE && amount.start() - hoursEnd <= 1)) {
                    time = Math.max(time, 0) + millis(amount.group(1), unit);
                    hoursEnd = unit > MINUTE ? amount.end() : -2;
                } else if (unit == SECOND && increment < 0) {
                    increment = millis(amount.group(1), unit);
                } else {
                    hasMore = true;
                }
            }
            if (!hasUnit || time < 0) {
                return null;
            }
            increment = Math.max(increment, 0);
            // "5 sec per move" is no time for the whole game.
            boolean isPerMove = increment == 0 && !hasMore && text.endsWith("move");
            return hasMore || isPerMove
                    ? TimeControl.ofSpeed(isPerMove ? 0 : time, isPerMove ? time : increment)
                    : onePeriod(time, increment, text.contains("delay"));
        }

        /** As in {@code 90+30s}, a first number without a unit is minutes, and a later one seconds. */
        private static long unit(Matcher amount, boolean isFirst) {
            if (amount.group(2) != null) {
                return 60 * MINUTE;
            }
            return amount.group(4) != null || (isFirst && amount.group(3) == null) ? MINUTE : SECOND;
        }

        private static TimeControl onePeriod(long time, long increment, boolean isDelay) {
            return TimeControl.of(List.of(new Period(REST_OF_GAME, time, increment, isDelay)), true);
        }
    }
}
