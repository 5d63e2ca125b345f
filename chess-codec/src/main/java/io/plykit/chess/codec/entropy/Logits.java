package io.plykit.chess.codec.entropy;

/** Between chances and their base-2 log odds, in 128ths of a bit. The tables are made without floating point. */
public final class Logits {
    /** The units in one bit. */
    public static final int BIT = 128;

    /** Log odds are clamped to this, either way. */
    public static final int MOST = 16 * BIT - 1;

    /** 2^(1/128), times 2^30. */
    private static final long STEP = 1_079_572_136L;

    private static final int[] POWERS = new int[BIT];
    private static final char[] CHANCES = new char[2 * (MOST + 1)];
    private static final short[] ODDS = new short[4096];

    static {
        long power = 1 << 30;
        for (int i = 0; i < BIT; i++, power = (power * STEP + (1 << 29)) >> 30) {
            POWERS[i] = (int) power;
        }
        int filled = 0;
        for (int i = 0; i < CHANCES.length; i++) {
            long odds = power(i + 12 * BIT);
            long chance = (odds * Coder.ONE + ((odds + (1L << 28)) >> 1)) / (odds + (1L << 28));
            CHANCES[i] = (char) Math.max(1, Math.min(chance, Coder.ONE - 1));
            while (filled < ODDS.length && filled * 16 + 8 <= CHANCES[i]) {
                ODDS[filled++] = (short) (i - MOST - 1);
            }
        }
    }

    private Logits() {}

    /** 2 to the power of {@code exponent / 128}, rounded down, for exponents from 0 to 61 bits. */
    public static long power(int exponent) {
        long fraction = POWERS[exponent & (BIT - 1)];
        int whole = exponent / BIT;
        return whole >= 30 ? fraction << (whole - 30) : fraction >> (30 - whole);
    }

    /** The chance, for {@link Coder#bit}, that has these log odds. */
    public static int chance(int logit) {
        return CHANCES[Math.max(-MOST, Math.min(logit, MOST)) + MOST + 1];
    }

    /** The log odds of a chance, from its top twelve bits. */
    public static int of(int chance) {
        return ODDS[chance >> 4 & 4095];
    }

    /** Four times the base-2 logarithm of a positive number, with straight lines between the powers of two. */
    public static int quarterBits(long value) {
        int zeros = Long.numberOfLeadingZeros(value);
        return 4 * (63 - zeros) + (int) (value << zeros >>> 61 & 3);
    }
}
