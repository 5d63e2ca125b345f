package io.plykit.chess.search.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a {@code TimeControl} tag such as {@code 180+2} or {@code 40/5400+30:1800+30} adds to a clock, move by move. */
final class TimeControl {
    private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,9})?)";
    private static final Pattern PERIOD = Pattern.compile("(?:(\\d{1,9})/)?" + SECONDS + "(?:\\+" + SECONDS + ")?");
    private static final int MOST_PERIODS = 16;
    private static final int REST_OF_GAME = 0;
    private static final int SECOND = 1000;

    /** Its times are milliseconds. */
    private record Period(int moves, long time, long increment) {}

    /** The last one is repeated, if it has a number of moves. */
    private final List<Period> periods;

    private TimeControl(List<Period> periods) {
        this.periods = periods;
    }

    /** Returns null if the text does not say what a move adds, as for a sandglass or a correspondence game. */
    static @Nullable TimeControl parse(String text) {
        var periods = new ArrayList<Period>();
        for (String part : text.split(":", MOST_PERIODS)) {
            Matcher period = PERIOD.matcher(part);
            if (!period.matches() || "1".equals(period.group(1))) {
                return null;
            }
            int moves = period.group(1) == null ? REST_OF_GAME : Integer.parseInt(period.group(1));
            periods.add(new Period(moves, millis(period.group(2)), millis(period.group(3))));
        }
        return new TimeControl(periods);
    }

    private static long millis(@Nullable String seconds) {
        return seconds == null ? 0 : Math.round(SECOND * Double.parseDouble(seconds));
    }

    /** The milliseconds that a player gains by a move, counted from 1: its increment, and the time of a period it opens. */
    long gainAt(int move) {
        int left = move;
        for (int i = 0; ; i++) {
            Period period = periods.get(i);
            boolean isLast = i == periods.size() - 1;
            if (period.moves == REST_OF_GAME) {
                return period.increment;
            } else if (isLast || left <= period.moves) {
                Period next = isLast ? period : periods.get(i + 1);
                return period.increment + (left % period.moves == 0 ? next.time : 0);
            }
            left -= period.moves;
        }
    }

    /** Whether a player's clock after move 1 shows a berserk: half the time, which Lichess rounds to a whole second. */
    boolean showsBerserk(long firstClock) {
        Period only = periods.get(0);
        return only.moves == REST_OF_GAME
                && only.time > 2 * SECOND
                && firstClock % SECOND == 0
                && Math.abs(2 * firstClock - only.time) <= SECOND;
    }
}
