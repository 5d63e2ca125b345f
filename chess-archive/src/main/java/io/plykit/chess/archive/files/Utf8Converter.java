package io.plykit.chess.archive.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HexFormat;

/**
 * Converts one text, whole or in consecutive parts, from a named encoding to UTF-8. It drives the JDK's decoder itself,
 * since a {@code Reader} does not say where the byte is that does not fit.
 */
public final class Utf8Converter {
    private final String name;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(1 << 16);
    private final CharBuffer decoded;
    private long bytesBefore;
    private long line = 1;
    private char previous;

    public Utf8Converter(String name, Charset encoding) {
        this.name = name;
        decoder = encoding.newDecoder();
        decoded = CharBuffer.allocate((int) Math.ceil(decoder.maxCharsPerByte()) * undecoded.capacity());
    }

    /** The next part of the text, as UTF-8. A part ends between two characters. */
    public InputStream convert(InputStream part) {
        return new BulkInputStream() {
            private ByteBuffer converted = ByteBuffer.allocate(0);
            private boolean ended;

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                while (!converted.hasRemaining()) {
                    if (ended) {
                        return -1;
                    }
                    int count = part.read(undecoded.array(), undecoded.position(), undecoded.remaining());
                    ended = count < 0;
                    undecoded.position(undecoded.position() + Math.max(count, 0));
                    converted = UTF_8.encode(decode(ended));
                }
                int count = Math.min(length, converted.remaining());
                converted.get(into, offset, count);
                return count;
            }
        };
    }

    private CharBuffer decode(boolean ends) throws IOException {
        CoderResult result = decoder.decode(undecoded.flip(), decoded.clear(), ends);
        decoded.flip();
        for (int i = 0; i < decoded.length(); i++) {
            char c = decoded.get(i);
            line += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
            previous = c;
        }
        bytesBefore += undecoded.position();
        if (result.isError()) {
            String value = HexFormat.of().withUpperCase().toHexDigits(undecoded.get());
            throw new IOException(name + ", line " + line + ": byte " + (bytesBefore + 1) + " (0x" + value + ") is not "
                    + decoder.charset());
        }
        undecoded.compact();
        if (ends) {
            decoder.reset();
        }
        return decoded;
    }
}
