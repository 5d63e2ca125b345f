package io.plykit.chess.codec.entropy;

/**
 * One direction of an arithmetic coder. Each method takes a value and returns it: the {@link Encoder} writes the value
 * that it is given, and the {@link Decoder} ignores it and returns the one that it reads. So a model is written once.
 *
 * <p>The interval is 56 bits wide, and a byte leaves it whenever its range is no more than 2^48.
 */
public abstract sealed class Coder permits Encoder, Decoder {
    /** Certainty, for {@link #bit}. */
    public static final int ONE = 1 << 16;

    static final long WHOLE = 1L << 56;
    static final long BYTE = 1L << 48;

    long range = WHOLE;

    /** How many bytes have left the interval. */
    int length;

    public abstract boolean decodes();

    /** Codes 0 or 1. The chance of 1 is from 1 to {@link #ONE} - 1. */
    public abstract int bit(int bit, int chanceOfOne);

    /** Codes one of {@code count} equally likely values, where the count is at most 2^32. */
    public abstract long uniform(long value, long count);

    /** Codes an index below {@code count}. Index i weighs {@code cumulative[i + 1] - cumulative[i]}, 2^40 in all at most. */
    public abstract int choose(int index, long[] cumulative, int count);

    public final boolean flag(boolean flag, int chanceOfTrue) {
        return bit(flag ? 1 : 0, chanceOfTrue) != 0;
    }

    /** Codes up to 63 bits as they are, the highest first. */
    public final long bits(long value, int count) {
        long high = count > 32 ? uniform(value >>> 32, 1L << (count - 32)) << 32 : 0;
        return high | uniform(value & 0xFFFFFFFFL, 1L << Math.min(count, 32));
    }

    /** Codes a number below 2^40 as the Elias gamma code of its successor. */
    public final long gamma(long value) {
        int width = 0;
        while (bits((value + 1) >>> width == 1 ? 1 : 0, 1) == 0) {
            if (++width > 40) {
                throw new IllegalArgumentException("it holds a number that is too large");
            }
        }
        return (1L << width) + bits(value + 1 - (1L << width), width) - 1;
    }

    /** The information coded so far. It is for reports: nothing that is coded depends on it. */
    public final double bitsSpent() {
        return 8.0 * length + 56 - Math.log((double) range) / Math.log(2);
    }
}
