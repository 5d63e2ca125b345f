package io.plykit.chess.search.times;

import io.plykit.chess.search.filter.Speed;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@code TimeControl} tag says: the game's {@link Speed}, and what its clocks gain. It is immutable. */
public final class TimeControl {
    static final int REST_OF_GAME = 0;
    static final long SECOND = 1000;
    static final TimeControl CORRESPONDENCE = new TimeControl(Speed.CORRESPONDENCE, List.of(), false);

    /** Where the speeds end, from the fastest on, in seconds for a game of {@link #EXPECTED_MOVES}. */
    private static final int[] SECONDS_BELOW = {30, 180, 480, 1500};

    private static final int EXPECTED_MOVES = 40;

    /** No game starts with more minutes than this, so a larger number is seconds. */
    private static final int MOST_MINUTES = 180;

    /**
     * A part of the game with time of its own. Its times are milliseconds.
     *
     * @param moves how many it lasts, or {@link #REST_OF_GAME}
     * @param isDelay whether the increment only holds the clock back, and is lost where a move takes less
     */
    record Period(int moves, long time, long increment, boolean isDelay) {}

    private final Speed speed;

    /** The last is repeated, if it has a number of moves. There are none if the tag does not say what a move gains. */
    final List<Period> periods;

    private final boolean mayBeInMinutes;

    private TimeControl(Speed speed, List<Period> periods, boolean mayBeInMinutes) {
        this.speed = speed;
        this.periods = periods;
        this.mayBeInMinutes = mayBeInMinutes;
    }

    /** One of these periods. Without a unit in the tag they are in seconds, until the clocks show otherwise. */
    static TimeControl of(List<Period> periods, boolean hasUnit) {
        Period first = periods.get(0);
        boolean mayBeInMinutes = !hasUnit && first.time > 0 && first.time <= MOST_MINUTES * SECOND;
        return new TimeControl(speedOf(first.time, first.increment), periods, mayBeInMinutes);
    }

    /** One of which only the speed is known. */
    static TimeControl ofSpeed(long time, long increment) {
        return new TimeControl(speedOf(time, increment), List.of(), false);
    }

    private static Speed speedOf(long time, long increment) {
        int speed = 0;
        while (speed < SECONDS_BELOW.length && time + EXPECTED_MOVES * increment >= SECOND * SECONDS_BELOW[speed]) {
            speed++;
        }
        return Speed.values()[speed];
    }

    /** Reads a tag's value, or returns null if it is no time control. */
    public static @Nullable TimeControl parse(String tag) {
        return TimeControlText.parse(tag);
    }

    public Speed speed() {
        return speed;
    }

    /** The time of the first period, if the tag gives the periods. */
    public Optional<Duration> startingTime() {
        return periods.stream().findFirst().map(first -> Duration.ofMillis(first.time));
    }

    /** Whether {@link #givenFirstClock} can change anything, as it can for {@code 90+30}. */
    public boolean dependsOnClocks() {
        return mayBeInMinutes;
    }

    /** This time control, with its periods in minutes if a game's first clock, in milliseconds, shows that they are. */
    public TimeControl givenFirstClock(long clock) {
        if (!mayBeInMinutes) {
            return this;
        }
        Period first = periods.get(0);
        long inMinutes = 60 * first.time;
        boolean isTooMuchForSeconds = clock > 2 * (first.time + first.increment);
        if (!isTooMuchForSeconds || clock < inMinutes / 4 || clock > 2 * (inMinutes + first.increment)) {
            return this;
        }
        return of(
                periods.stream()
                        .map(period -> new Period(period.moves, 60 * period.time, period.increment, period.isDelay))
                        .toList(),
                true);
    }

    /** The period that a move lies in. Moves count from 1. */
    Period periodOf(int move) {
        int left = move;
        for (Period period : periods) {
            if (period.moves == REST_OF_GAME || left <= period.moves) {
                return period;
            }
            left -= period.moves;
        }
        return periods.get(periods.size() - 1);
    }

    /** The milliseconds of the period that follows a move, or 0 if that move ends none. */
    long timeAddedAfter(int move) {
        int left = move;
        for (int i = 0; ; i++) {
            Period period = periods.get(i);
            boolean isLast = i == periods.size() - 1;
            if (period.moves == REST_OF_GAME) {
                return 0;
            } else if (isLast || left <= period.moves) {
                return left % period.moves == 0 ? periods.get(isLast ? i : i + 1).time : 0;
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
