package io.plykit.chess.archive.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Bytes that any number of threads read by position: a file, on any file system, a part of one, or an array. */
public interface PositionedBytes {
    long size() throws IOException;

    /** Reads up to {@code length} bytes, and returns how many: at least one, or -1 at or past the end. */
    int read(long position, byte[] into, int offset, int length) throws IOException;

    /** Returns {@code count} bytes, or fewer if the end comes first. Outside the bytes it returns none. */
    default byte[] read(long position, int count) throws IOException {
        byte[] bytes = new byte[count];
        int filled = 0;
        while (filled < count && position >= 0) {
            int more = read(position + filled, bytes, filled, count - filled);
            if (more < 0) {
                break;
            }
            filled += more;
        }
        return filled == count ? bytes : Arrays.copyOf(bytes, filled);
    }

    /** The {@code size} bytes from {@code start} on, with positions that count from there. */
    default PositionedBytes slice(long start, long size) {
        PositionedBytes whole = this;
        return new PositionedBytes() {
            @Override
            public long size() {
                return size;
            }

            @Override
            public int read(long position, byte[] into, int offset, int length) throws IOException {
                return position >= size
                        ? -1
                        : whole.read(start + position, into, offset, (int) Math.min(length, size - position));
            }
        };
    }

    /** The bytes from a position to the end. The stream is not buffered, skips at no cost, and needs no closing. */
    default InputStream stream(long start) {
        PositionedBytes whole = this;
        return new BulkInputStream() {
            private long position = start;

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = whole.read(position, into, offset, length);
                position += Math.max(count, 0);
                return count;
            }

            @Override
            public long skip(long count) throws IOException {
                long skipped = Math.max(0, Math.min(count, size() - position));
                position += skipped;
                return skipped;
            }
        };
    }

    static PositionedBytes of(byte[] bytes) {
        return new PositionedBytes() {
            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public int read(long position, byte[] into, int offset, int length) {
                if (position >= bytes.length) {
                    return -1;
                }
                int count = (int) Math.min(length, bytes.length - position);
                System.arraycopy(bytes, (int) position, into, offset, count);
                return count;
            }
        };
    }
}
