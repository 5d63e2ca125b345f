package io.plykit.chess.archive.pipeline;

import io.plykit.chess.archive.files.BulkInputStream;
import io.plykit.chess.archive.files.PositionedBytes;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Tells a listener how many more bytes of a file have been read. */
public final class Progress {
    private volatile @Nullable LongConsumer listener;

    public void reportTo(LongConsumer newListener) {
        listener = newListener;
    }

    /** Reports so many bytes, unless the count is the -1 with which a read ends. */
    public void advance(long count) {
        LongConsumer current = listener;
        if (current != null && count > 0) {
            current.accept(count);
        }
    }

    /** A stream that reports what is read through it, and leaves the other open when it is closed. */
    public InputStream counting(InputStream in) {
        return new BulkInputStream() {
            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                advance(count);
                return count;
            }
        };
    }

    public PositionedBytes counting(PositionedBytes bytes) {
        return new PositionedBytes() {
            @Override
            public long size() throws IOException {
                return bytes.size();
            }

            @Override
            public int read(long position, byte[] into, int offset, int length) throws IOException {
                int count = bytes.read(position, into, offset, length);
                advance(count);
                return count;
            }
        };
    }
}
