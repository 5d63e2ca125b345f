package io.plykit.chess.archive.format.indexed.columns;

import io.plykit.chess.archive.text.Bytes;
import org.jspecify.annotations.Nullable;

/** One stream of a column, while it is written. A number takes seven bits a byte, the lowest first (LEB128). */
public final class StreamWriter {
    /** What kind of bytes a stream has, which tells the writer how to compress it. A reader need not know. */
    enum Content {
        /** Small numbers, which repeat in long runs or else hardly at all. */
        SYMBOLS,
        TEXT,
        INCOMPRESSIBLE
    }

    public final Bytes bytes = new Bytes(256, Integer.MAX_VALUE / 2);
    Content content = Content.SYMBOLS;
    /** The bytes once compressed, if they are copied from a group that has them so. */
    byte @Nullable [] stored;

    public void addByte(int value) {
        bytes.add(value);
    }

    public void addNumber(long number) {
        long rest = number;
        for (; rest >= 128; rest >>= 7) {
            bytes.add((int) rest | 128);
        }
        bytes.add((int) rest);
    }

    public void addSigned(long number) {
        addNumber(zigzag(number));
    }

    /** Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3. */
    public static long zigzag(long number) {
        return number << 1 ^ number >> 63;
    }

    /** Adds a length, and that many bytes. */
    public void addString(byte[] string) {
        addNumber(string.length);
        bytes.add(string, 0, string.length);
    }

    public StreamWriter asSymbols() {
        return as(Content.SYMBOLS);
    }

    public StreamWriter asText() {
        return as(Content.TEXT);
    }

    public StreamWriter asItIs() {
        return as(Content.INCOMPRESSIBLE);
    }

    private StreamWriter as(Content kind) {
        content = kind;
        return this;
    }
}
