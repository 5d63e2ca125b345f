package io.plykit.chess.export.writing;

import java.math.BigDecimal;

/** How the text formats write a number with decimals, such as a time. */
final class Decimals {
    private Decimals() {}

    /** It always has a point, as in {@code 180.0}, or a reader that guesses types from the first rows would drop tenths. */
    static String format(long thousandths) {
        int decimals = thousandths % 100 == 0 ? 1 : thousandths % 10 == 0 ? 2 : 3;
        return BigDecimal.valueOf(thousandths, 3).setScale(decimals).toPlainString();
    }
}
