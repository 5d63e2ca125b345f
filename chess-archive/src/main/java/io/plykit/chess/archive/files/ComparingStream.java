package io.plykit.chess.archive.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Fails at the first byte written to it that is not the next one of another stream. */
public final class ComparingStream extends OutputStream {
    private final InputStream expected;
    private final String complaint;
    private long same;

    /** The error's message is the complaint, followed by the place. */
    public ComparingStream(InputStream expected, String complaint) {
        this.expected = expected;
        this.complaint = complaint;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        byte[] wanted = expected.readNBytes(length);
        int difference = Arrays.mismatch(bytes, offset, offset + length, wanted, 0, wanted.length);
        if (difference >= 0) {
            throw differsAfter(same + difference);
        }
        same += length;
    }

    /** Fails if the other stream goes on. */
    public void requireEnd() throws IOException {
        if (expected.read() >= 0) {
            throw differsAfter(same);
        }
    }

    private IOException differsAfter(long bytes) {
        return new IOException(complaint + " at byte " + (bytes + 1));
    }
}
