package io.plykit.chess.archive.container;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A few numbers that can be found and checked on their own, from either end.
 *
 * <pre>
 * F7 'P' 'L' kind | size | the numbers as unsigned LEB128 | CRC-32C of all before | size
 * </pre>
 *
 * Each size is one byte, and counts the whole frame.
 */
public final class Frame {
    public static final int MARK = 0xF7;
    static final byte BLOCK = 'B';
    public static final byte INDEX = 'I';
    static final byte TRAILER = 'T';

    /** Follows the trailer of an append until that is committed. */
    static final byte UNCOMMITTED = 'U';

    /** How many bytes tell a frame's size. */
    static final int START = 5;

    public static final int LONGEST = 255;

    private static final byte[] SIGNATURE = {(byte) MARK, 'P', 'L'};

    /** How many bytes follow the numbers. */
    private static final int END = 5;

    private Frame() {}

    public static int checksum(byte[] bytes, int length) {
        var crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    static byte[] write(byte kind, long... numbers) {
        var fields = new ByteArrayOutputStream();
        for (long number : numbers) {
            long rest = number;
            for (; rest >= 128; rest >>= 7) {
                fields.write((int) rest | 128);
            }
            fields.write((int) rest);
        }
        int size = START + fields.size() + END;
        ByteBuffer frame = ByteBuffer.allocate(size)
                .put(SIGNATURE)
                .put(kind)
                .put((byte) size)
                .put(fields.toByteArray());
        return frame.putInt(checksum(frame.array(), size - END))
                .put((byte) size)
                .array();
    }

    /** The size of the frame that begins with these bytes, or 0 if none does. */
    static int size(byte[] start) {
        boolean marked = start.length >= START && start[0] == (byte) MARK && start[1] == 'P' && start[2] == 'L';
        return marked && (start[4] & 255) >= START + END ? start[4] & 255 : 0;
    }

    /** Reads the next frame if one seems to start here, or else a few bytes that no frame parses from. */
    static byte[] next(InputStream in) throws IOException {
        byte[] start = in.readNBytes(START);
        byte[] frame = Arrays.copyOf(start, Math.max(size(start), start.length));
        return Arrays.copyOf(frame, start.length + in.readNBytes(frame, start.length, frame.length - start.length));
    }

    /** Whether these bytes are the beginning of a frame, and not all of it. No bytes at all are that too. */
    static boolean isCutShort(byte[] bytes) {
        int compared = Math.min(bytes.length, SIGNATURE.length);
        return bytes.length < START
                ? Arrays.equals(bytes, 0, compared, SIGNATURE, 0, compared)
                : bytes.length < size(bytes);
    }

    /** The frame that seems to start at a place in some bytes, or no bytes. */
    public static byte[] at(byte[] bytes, int place) {
        return Arrays.copyOfRange(bytes, place, place + size(Arrays.copyOfRange(bytes, place, place + START)));
    }

    /** The numbers of a whole frame, or null unless it is sound, of this kind, and has this many. */
    public static long @Nullable [] read(byte[] frame, byte kind, int count) {
        int end = frame.length - END;
        if (frame.length == 0
                || size(frame) != frame.length
                || frame[3] != kind
                || frame[4] != frame[frame.length - 1]
                || ByteBuffer.wrap(frame).getInt(end) != checksum(frame, end)) {
            return null;
        }
        long[] numbers = new long[frame.length];
        int read = 0;
        for (int i = START, shift = 0; i < end && shift < 56; i++) {
            numbers[read] |= (frame[i] & 127L) << shift;
            shift = frame[i] < 0 ? shift + 7 : 0;
            read += frame[i] < 0 ? 0 : 1;
        }
        return read == count ? Arrays.copyOf(numbers, count) : null;
    }
}
