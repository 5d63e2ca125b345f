package io.plykit.chess.pgn;

import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.CommentReader;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code [%clk 0:02:59.9]} command in a comment. */
final class ClockText {
    private ClockText() {}

    static @Nullable Duration find(List<EncodedText> comments) {
        for (EncodedText comment : comments) {
            long millis = read(comment).clock();
            if (millis != CommentCommands.NO_CLOCK) {
                return Duration.ofMillis(millis);
            }
        }
        return null;
    }

    static boolean isOnlyClock(EncodedText comment) {
        CommentReader reader = read(comment);
        return reader.parts() == 1
                && reader.kind(0) == CommentReader.Part.CLOCK
                && reader.clock() != CommentCommands.NO_CLOCK;
    }

    private static CommentReader read(EncodedText comment) {
        return new CommentReader().read(comment.bytes, 0, comment.bytes.length);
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
