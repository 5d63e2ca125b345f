package io.plykit.chess.search.tags;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lichess's classes of time control. They go by the first period's seconds plus 40 increments. */
public enum Speed {
    ULTRABULLET(30),
    BULLET(180),
    BLITZ(480),
    RAPID(1500),
    CLASSICAL(Double.POSITIVE_INFINITY),
    CORRESPONDENCE(0);

    private static final int EXPECTED_MOVES = 40;

    private final double secondsBelow;

    Speed(double secondsBelow) {
        this.secondsBelow = secondsBelow;
    }

    /** The class of a {@code TimeControl} tag, or null if that cannot be read. */
    public static @Nullable Speed of(String timeControl) {
        TimeControl control = TimeControl.parse(timeControl);
        return control == null ? null : control.speed();
    }

    /** The class of a clock that starts with so many milliseconds, and gains so many a move. */
    static Speed of(long time, long increment) {
        double seconds = (time + EXPECTED_MOVES * increment) / 1000.0;
        int speed = 0;
        while (seconds >= values()[speed].secondsBelow) {
            speed++;
        }
        return values()[speed];
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
