package io.plykit.chess.archive.format.indexed.columns;

import io.plykit.chess.pgn.syntax.EightBytes;
import java.io.IOException;
import java.util.Arrays;

/** Reads what a {@link StreamWriter} wrote. Reading past the end, or a number out of bounds, is damage. */
public final class StreamReader {
    /** A number has at most eight bytes, so sums of a few never overflow. */
    private static final int LONGEST_NUMBER_BITS = 56;

    private final Columns owner;
    private final byte[] bytes;
    private int at;

    StreamReader(Columns owner, byte[] bytes) {
        this.owner = owner;
        this.bytes = bytes;
    }

    public boolean isAtEnd() {
        return at == bytes.length;
    }

    public int nextByte() throws IOException {
        if (at == bytes.length) {
            throw endsEarly();
        }
        return bytes[at++] & 255;
    }

    public long number() throws IOException {
        int first = nextByte();
        return first < 128 ? first : longNumber(first);
    }

    private long longNumber(int first) throws IOException {
        long number = first & 127;
        for (int shift = 7; shift < LONGEST_NUMBER_BITS; shift += 7) {
            long next = nextByte();
            number |= (next & 127) << shift;
            if (next < 128) {
                return number;
            }
        }
        throw outOfBounds();
    }

    /** Passes numbers that are 0, but no more than so many, and returns how many it has passed. */
    public int skipZeros(int most) {
        int start = at;
        int end = start + Math.min(most, bytes.length - start);
        int next = start;
        while (next <= end - Long.BYTES && EightBytes.get(bytes, next) == 0) {
            next += Long.BYTES;
        }
        while (next < end && bytes[next] == 0) {
            next++;
        }
        at = next;
        return next - start;
    }

    public int numberUpTo(int most) throws IOException {
        long number = number();
        if (number > most) {
            throw outOfBounds();
        }
        return (int) number;
    }

    public long signed() throws IOException {
        return unzigzag(number());
    }

    /** Undoes {@link StreamWriter#zigzag}. */
    public static long unzigzag(long number) {
        return number >> 1 ^ -(number & 1);
    }

    public byte[] string() throws IOException {
        return bytes(numberUpTo(bytes.length));
    }

    public byte[] bytes(int count) throws IOException {
        int from = skip(count);
        return Arrays.copyOfRange(bytes, from, at);
    }

    public void copyTo(byte[] target, int offset, int count) throws IOException {
        System.arraycopy(bytes, skip(count), target, offset, count);
    }

    /** Passes some bytes, and returns where they start. */
    public int skip(int count) throws IOException {
        if (count > bytes.length - at) {
            throw endsEarly();
        }
        at += count;
        return at - count;
    }

    private IOException endsEarly() {
        return owner.damaged("a column ends too soon");
    }

    private IOException outOfBounds() {
        return owner.damaged("a column holds a number that is too large");
    }
}
