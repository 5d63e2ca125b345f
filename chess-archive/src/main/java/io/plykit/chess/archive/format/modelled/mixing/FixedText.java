package io.plykit.chess.archive.format.modelled.mixing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.syntax.EightBytes;
import java.util.Arrays;

/** Text that recurs. Up to sixteen bytes of it are written and compared as two longs, which is quicker than any loop. */
public final class FixedText {
    private static final int SHORT = 2 * Long.BYTES;

    public final int length;
    private final byte[] bytes;
    private final long first;
    private final long second;
    private final long firstMask;
    private final long secondMask;

    public FixedText(String text) {
        length = text.length();
        bytes = Arrays.copyOf(text.getBytes(ISO_8859_1), Math.max(length, SHORT));
        first = EightBytes.get(bytes, 0);
        second = EightBytes.get(bytes, Long.BYTES);
        firstMask = EightBytes.mask(Math.min(length, Long.BYTES));
        secondMask = EightBytes.mask(Math.max(0, Math.min(length - Long.BYTES, Long.BYTES)));
    }

    public void writeTo(Bytes out) {
        if (length <= SHORT && out.length <= out.array.length - SHORT) {
            EightBytes.put(out.array, out.length, first);
            EightBytes.put(out.array, out.length + Long.BYTES, second);
            out.length += length;
        } else {
            out.add(bytes, 0, length);
        }
    }

    /** Whether the text from one place up to another begins with this. */
    public boolean begins(byte[] text, int from, int to) {
        if (length > to - from) {
            return false;
        } else if (length <= SHORT && from <= text.length - SHORT) {
            long firstDifference = (EightBytes.get(text, from) ^ first) & firstMask;
            return (firstDifference | ((EightBytes.get(text, from + Long.BYTES) ^ second) & secondMask)) == 0;
        }
        return Arrays.equals(bytes, 0, length, text, from, from + length);
    }
}
