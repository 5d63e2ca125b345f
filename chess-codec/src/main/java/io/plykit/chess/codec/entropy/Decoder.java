package io.plykit.chess.codec.entropy;

/** Reads an arithmetic code. Bytes that no encoder could have written give an {@link IllegalArgumentException}. */
public final class Decoder extends Coder {
    private static final int WINDOW = 7;

    private final byte[] bytes;
    private final int start;
    private final int size;

    /** How far into the interval the code lies. */
    private long offset;

    public Decoder(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public Decoder(byte[] bytes, int start, int size) {
        this.bytes = bytes;
        this.start = start;
        this.size = size;
        for (int i = 0; i < WINDOW; i++) {
            offset = offset << 8 | byteAt(i);
        }
    }

    private int byteAt(int index) {
        return index < size ? bytes[start + index] & 255 : 0;
    }

    @Override
    public boolean decodes() {
        return true;
    }

    @Override
    public int bit(int ignored, int chanceOfOne) {
        long split = (range >>> 16) * (ONE - chanceOfOne);
        long one = ~(offset - split) >> 63;
        narrow(split & one, split + ((range - 2 * split) & one));
        return (int) -one;
    }

    @Override
    public long uniform(long ignored, long count) {
        long step = range / count;
        long value = below(offset / step, count);
        narrow(step * value, step);
        return value;
    }

    @Override
    public int choose(int ignored, long[] cumulative, int count) {
        long step = range / cumulative[count];
        long target = below(offset / step, cumulative[count]);
        int index = 0;
        while (cumulative[index + 1] <= target) {
            index++;
        }
        narrow(step * cumulative[index], step * (cumulative[index + 1] - cumulative[index]));
        return index;
    }

    private static long below(long value, long limit) {
        if (value >= limit) {
            throw new IllegalArgumentException("it holds a value that stands for nothing");
        }
        return value;
    }

    private void narrow(long skipped, long width) {
        offset -= skipped;
        range = width;
        if (range <= BYTE) {
            shift();
        }
    }

    private void shift() {
        for (; range <= BYTE; range <<= 8) {
            offset = offset << 8 | byteAt(WINDOW + length++);
            if (length > size) {
                throw new IllegalArgumentException("it ends too soon");
            }
        }
    }

    /** Checks that the bytes end just as {@link Encoder#finish} would have ended them here. */
    public void finish() {
        long low = byteAt(length) * BYTE - offset;
        if (size > length && (size > length + 1 || offset >= BYTE || low <= 0 || low + range > WHOLE)) {
            throw new IllegalArgumentException("it does not end where its content does");
        }
    }
}
