package io.plykit.chess.archive.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.pgn.syntax.EightBytes;
import java.util.Arrays;

/** A buffer that grows up to a limit. Strings here are bytes, one to a character. */
public final class Bytes {
    // The two digits of each number below 100.
    private static final byte[] TENS = new byte[100];
    private static final byte[] UNITS = new byte[100];

    static {
        for (int i = 0; i < 100; i++) {
            TENS[i] = (byte) ('0' + i / 10);
            UNITS[i] = (byte) ('0' + i % 10);
        }
    }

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

    /** Whether the bytes from a place to the end stand at the same place in another buffer. */
    public boolean endsAsIn(Bytes other, int from) {
        if (length > other.length) {
            return false;
        } else if (length - from <= Long.BYTES && from <= Math.min(array.length, other.array.length) - Long.BYTES) {
            return ((EightBytes.get(array, from) ^ EightBytes.get(other.array, from)) & EightBytes.mask(length - from))
                    == 0;
        }
        return Arrays.equals(array, from, length, other.array, from, length);
    }

    /** Makes sure that so many more bytes fit in the array. */
    public void reserve(int more) {
        if (more > array.length - length) {
            grow(more);
        }
    }

    private void grow(int more) {
        if (more > limit - length) {
            throw new IllegalArgumentException("it holds more text than it says");
        }
        array = Arrays.copyOf(array, Math.min(Math.max(2 * array.length, length + more), limit));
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
        if (number >= 0 && number < 100 && width <= 2 && length < array.length - 1) {
            array[length] = TENS[(int) number];
            length += number >= 10 || width == 2 ? 1 : 0;
            array[length++] = UNITS[(int) number];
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

    /** Adds a time as hours, of at least so many digits, minutes and seconds. */
    public void addTime(int seconds, int hourWidth) {
        int minutes = seconds / 60;
        addNumber(minutes / 60, hourWidth);
        reserve(6);
        byte[] text = array;
        int at = length;
        text[at] = ':';
        text[at + 1] = TENS[minutes % 60];
        text[at + 2] = UNITS[minutes % 60];
        text[at + 3] = ':';
        text[at + 4] = TENS[seconds - 60 * minutes];
        text[at + 5] = UNITS[seconds - 60 * minutes];
        length = at + 6;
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
