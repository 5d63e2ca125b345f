package io.plykit.chess.export.writing;

import java.math.BigDecimal;

/** How the text formats write a time. */
final class Seconds {
    private Seconds() {}

    /** It always has a point, as in {@code 180.0}, or a reader that guesses types from the first rows would drop tenths. */
    static String format(long millis) {
        int decimals = millis % 100 == 0 ? 1 : millis % 10 == 0 ? 2 : 3;
        return BigDecimal.valueOf(millis, 3).setScale(decimals).toPlainString();
    }
}
