package io.plykit.chess.codec.entropy;

import java.util.Arrays;

/** Writes an arithmetic code. */
public final class Encoder extends Coder {
    private byte[] bytes = new byte[64];
    private long low;

    @Override
    public boolean decodes() {
        return false;
    }

    @Override
    public int bit(int bit, int chanceOfOne) {
        long split = (range >>> 16) * (ONE - chanceOfOne);
        // Masks, since a branch on a bit that is worth coding is often mispredicted.
        long one = -bit;
        narrow(split & one, split + ((range - 2 * split) & one));
        return bit;
    }

    @Override
    public long uniform(long value, long count) {
        long step = range / count;
        narrow(step * value, step);
        return value;
    }

    @Override
    public int choose(int index, long[] cumulative, int count) {
        long step = range / cumulative[count];
        narrow(step * cumulative[index], step * (cumulative[index + 1] - cumulative[index]));
        return index;
    }

    private void narrow(long offset, long width) {
        low += offset;
        range = width;
        if (range <= BYTE) {
            shift();
        }
    }

    private void shift() {
        if (range <= 0) {
            throw new IllegalStateException("a symbol had no weight");
        }
        for (; range <= BYTE; range <<= 8) {
            emit();
        }
    }

    private void emit() {
        carry();
        if (length == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * length);
        }
        bytes[length++] = (byte) (low >>> 48);
        low = (low & (BYTE - 1)) << 8;
    }

    private void carry() {
        if (low >= WHOLE) {
            low -= WHOLE;
            int i = length - 1;
            while (++bytes[i] == 0) {
                i--;
            }
        }
    }

    public Encoder copy() {
        var copy = new Encoder();
        copy.bytes = Arrays.copyOf(bytes, length + 16);
        copy.length = length;
        copy.low = low;
        copy.range = range;
        return copy;
    }

    /** Ends the code, with one more byte only if zeros after those so far would fall outside the interval. */
    public byte[] finish() {
        carry();
        if (low + range > WHOLE) {
            low = WHOLE;
            carry();
        } else if (low != 0) {
            low += BYTE - 1;
            emit();
        }
        return Arrays.copyOf(bytes, length);
    }
}
