package io.plykit.chess.codec.model.moves;

import io.plykit.chess.codec.entropy.Logits;
import java.util.Arrays;

/** Scores are sums of signed bytes from tables, in sixteenths of a bit. A choice weighs 2 to the power of its score. */
public final class Scores {
    /** The units of a score in one bit. */
    public static final int BIT = 16;

    /** Scores are clamped to this range. Training keeps the total of a position's choices near a score of zero. */
    private static final int LOWEST = -20 * BIT;

    private static final int HIGHEST = 9 * BIT;

    /** By score, as a 12-bit two's complement number. No sixteen bytes add up to more. */
    private static final int[] WEIGHTS = new int[4096];

    static {
        for (int score = -2048; score < 2048; score++) {
            int clamped = Math.max(LOWEST, Math.min(score, HIGHEST));
            WEIGHTS[score & 4095] = (int) Logits.power((clamped - LOWEST + BIT) * (Logits.BIT / BIT));
        }
    }

    private Scores() {}

    static int weight(int score) {
        return WEIGHTS[score & (WEIGHTS.length - 1)];
    }

    /** Pads tables to a power of two, so that a mask can stand in for each bounds check. */
    public static byte[] padded(byte[] tables) {
        return Arrays.copyOf(tables, 2 * Integer.highestOneBit(tables.length));
    }
}
