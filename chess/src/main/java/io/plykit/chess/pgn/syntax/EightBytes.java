package io.plykit.chess.pgn.syntax;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Eight bytes of text in one long, the first of them lowest, so that they can be tested at once. A test marks bytes by
 * setting their top bits.
 */
public final class EightBytes {
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long MARKS = ONES << 7;

    private EightBytes() {}

    public static long get(byte[] bytes, int at) {
        return (long) VIEW.get(bytes, at);
    }

    public static void put(byte[] bytes, int at, long eight) {
        VIEW.set(bytes, at, eight);
    }

    /** Keeps the first 0 to 8 bytes. */
    public static long mask(int bytes) {
        return ~(-1L << (4 * bytes) << (4 * bytes));
    }

    /** Marks the bytes from one ASCII character to another. */
    public static long within(long eight, int least, int most) {
        long ascii = eight & ~MARKS;
        return (ascii + (0x80 - least) * ONES) & ~(ascii + (0x7F - most) * ONES) & ~eight & MARKS;
    }

    public static long equalTo(long eight, int c) {
        long differences = eight ^ c * ONES;
        return ~(((differences & ~MARKS) + ~MARKS) | differences) & MARKS;
    }

    public static long digits(long eight) {
        return within(eight, '0', '9');
    }

    public static long letters(long eight) {
        return within(eight | 32 * ONES, 'a', 'z');
    }

    public static long outsideAscii(long eight) {
        return eight & MARKS;
    }

    /** How many bytes in a row are marked, from the first. */
    public static int run(long marks) {
        return before(~marks & MARKS);
    }

    /** How many bytes come before the first that is marked. */
    public static int before(long marks) {
        return Long.numberOfTrailingZeros(marks) >> 3;
    }
}
