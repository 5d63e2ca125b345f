package io.plykit.chess.archive.mixing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** A buffer that grows up to a limit. Strings here are bytes, one to a character. */
public final class Bytes {
    public byte[] array;
    public int length;

    private final int limit;

    public Bytes(int capacity, int limit) {
        this.array = new byte[Math.min(capacity, limit)];
        this.limit = limit;
    }

    public static String string(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, ISO_8859_1);
    }

    /** Makes sure that so many more bytes fit in the array. */
    public void reserve(int more) {
        if (more > array.length - length) {
            if (more > limit - length) {
                throw new IllegalArgumentException("it holds more text than it says");
            }
            array = Arrays.copyOf(array, Math.min(Math.max(2 * array.length, length + more), limit));
        }
    }

    public void add(int b) {
        reserve(1);
        array[length++] = (byte) b;
    }

    public void add(byte[] bytes, int from, int to) {
        reserve(to - from);
        System.arraycopy(bytes, from, array, length, to - from);
        length += to - from;
    }

    public void add(String text) {
        if (text.length() == 1) {
            add(text.charAt(0));
        } else {
            add(text, 0, text.length());
        }
    }

    /** The deprecated method keeps the low byte of each character, which is just what is wanted, and it is a plain copy. */
    @SuppressWarnings("deprecation")
    public void add(String text, int from, int to) {
        reserve(to - from);
        text.getBytes(from, to, array, length);
        length += to - from;
    }

    /** Adds a number that is not negative, with zeros in front up to a width. */
    public void addNumber(long number, int width) {
        if (number >= 0 && number < 100 && width <= 2) {
            if (number >= 10 || width == 2) {
                add('0' + (int) number / 10);
            }
            add('0' + (int) number % 10);
            return;
        }
        int digits = Math.max(digits(number), width);
        reserve(digits);
        long rest = number;
        for (int i = digits - 1; i >= 0; i--, rest /= 10) {
            array[length + i] = (byte) ('0' + rest % 10);
        }
        length += digits;
    }

    public static int digits(long number) {
        int digits = 1;
        for (long power = 10; power <= number && digits < 18; power *= 10) {
            digits++;
        }
        return digits;
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Whether some text is exactly these bytes. */
    public static boolean equal(String text, byte[] bytes, int from, int to) {
        if (text.length() != to - from) {
            return false;
        } else if (to - from == 1) {
            return (byte) text.charAt(0) == bytes[from];
        }
        for (int i = 0; i < text.length(); i++) {
            if ((byte) text.charAt(i) != bytes[from + i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return string(array, 0, length);
    }
}
