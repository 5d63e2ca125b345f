package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.Game;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code [%clk 0:02:59.9]} command in a comment. */
final class ClockText {
    private static final Pattern CLOCK =
            Pattern.compile("\\[%clk\\s++(?:(?:(\\d{1,6}):)?(\\d{1,4}):)?(\\d{1,6})(?:[.,](\\d{1,3})\\d*+)?\\s*+]");

    private ClockText() {}

    static @Nullable Duration find(List<EncodedText> comments) {
        for (EncodedText comment : comments) {
            Matcher clock = CLOCK.matcher(new String(comment.bytes, ISO_8859_1));
            if (clock.find()) {
                long seconds = (number(clock.group(1)) * 60 + number(clock.group(2))) * 60 + number(clock.group(3));
                long millis = clock.group(4) == null ? 0 : number((clock.group(4) + "00").substring(0, 3));
                Duration time = Duration.ofSeconds(seconds).plusMillis(millis);
                return time.compareTo(Game.MAX_CLOCK) <= 0 ? time : null;
            }
        }
        return null;
    }

    private static long number(@Nullable String digits) {
        return digits == null ? 0 : Long.parseLong(digits);
    }

    static EncodedText comment(Duration time) {
        String fraction =
                BigDecimal.valueOf(time.toMillisPart(), 3).stripTrailingZeros().toPlainString();
        return new EncodedText(String.format(
                Locale.ROOT,
                "[%%clk %d:%02d:%02d%s]",
                time.toHours(),
                time.toMinutesPart(),
                time.toSecondsPart(),
                fraction.substring(1)));
    }
}
