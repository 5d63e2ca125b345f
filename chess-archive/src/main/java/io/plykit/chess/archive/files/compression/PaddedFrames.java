package io.plykit.chess.archive.files.compression;

import io.plykit.chess.archive.files.BulkInputStream;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Decodes the frames of a gzip or bzip2 file one by one, and passes over the zeros with which tapes and disks pad it. */
final class PaddedFrames extends BulkInputStream {
    /** Its stream decodes one frame, and reads no further. */
    interface Decoder {
        InputStream open(InputStream frame) throws IOException;
    }

    private final BufferedInputStream in;
    private final Decoder decoder;
    private @Nullable InputStream frame;

    PaddedFrames(BufferedInputStream in, Decoder decoder) {
        this.in = in;
        this.decoder = decoder;
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        while (true) {
            if (frame == null) {
                if (!skipZeros()) {
                    return -1;
                }
                frame = decoder.open(new FilterInputStream(in) {
                    @Override
                    public void close() {
                        // The next frame is in the same stream.
                    }
                });
            }
            int count = frame.read(into, offset, length);
            if (count >= 0) {
                return count;
            }
            frame.close();
            frame = null;
        }
    }

    /** Returns whether anything follows them. */
    private boolean skipZeros() throws IOException {
        int next;
        do {
            in.mark(1);
            next = in.read();
        } while (next == 0);
        in.reset();
        return next > 0;
    }

    @Override
    public void close() throws IOException {
        try (in) {
            if (frame != null) {
                frame.close();
            }
        }
    }
}
