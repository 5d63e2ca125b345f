package io.plykit.chess.search.tags;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,9})?)";

    /** Perhaps a number of moves or a sandglass's star, then the seconds, an increment, and later periods. */
    private static final Pattern FIRST_PERIOD =
            Pattern.compile("(?:(\\d{1,9})/|\\*)?" + SECONDS + "(?:\\+" + SECONDS + ")?(?::.*)?");

    private final double secondsBelow;

    Speed(double secondsBelow) {
        this.secondsBelow = secondsBelow;
    }

    /** The class of a {@code TimeControl} tag, or null if that cannot be read. */
    public static @Nullable Speed of(String timeControl) {
        Matcher period = FIRST_PERIOD.matcher(timeControl.strip());
        if (!period.matches()) {
            return timeControl.strip().equals("-") ? CORRESPONDENCE : null;
        } else if ("1".equals(period.group(1))) {
            return CORRESPONDENCE;
        }
        double increment = period.group(3) == null ? 0 : Double.parseDouble(period.group(3));
        double seconds = Double.parseDouble(period.group(2)) + EXPECTED_MOVES * increment;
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
