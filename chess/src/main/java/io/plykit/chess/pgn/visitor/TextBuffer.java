package io.plykit.chess.pgn.visitor;

import java.util.Arrays;

/** Bytes that are being written, in an array that grows. */
final class TextBuffer {
    byte[] array = new byte[1 << 8];
    int length;

    /** Makes room for so many more bytes. */
    void reserve(int bytes) {
        if (length + bytes > array.length) {
            array = Arrays.copyOf(array, 2 * (length + bytes));
        }
    }

    TextBuffer add(int c) {
        reserve(1);
        array[length++] = (byte) c;
        return this;
    }

    TextBuffer add(byte[] text, int from, int to) {
        reserve(to - from);
        System.arraycopy(text, from, array, length, to - from);
        length += to - from;
        return this;
    }

    /** Adds each character as one byte. */
    TextBuffer add(String latin1) {
        for (int i = 0; i < latin1.length(); i++) {
            add(latin1.charAt(i));
        }
        return this;
    }

    /** The number is not negative. */
    TextBuffer addNumber(int number) {
        if (number >= 10) {
            addNumber(number / 10);
        }
        return add('0' + number % 10);
    }

    void insert(int at, TextBuffer other) {
        reserve(other.length);
        System.arraycopy(array, at, array, at + other.length, length - at);
        System.arraycopy(other.array, 0, array, at, other.length);
        length += other.length;
    }
}
