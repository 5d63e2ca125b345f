package io.plykit.chess.archive;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * An archive's first bytes.
 *
 * <pre>
 * "PLYZ" | version | method | committed length, 8 bytes | CRC-32C of these 14 bytes
 * </pre>
 *
 * @param committed where the last complete append ends. It is 0 until the first append, since a pipe cannot go back to
 *     write it; the archive then ends with its first trailer.
 */
record Header(Method method, long committed) {
    static final int SIZE = 18;

    private static final byte[] MAGIC = {'P', 'L', 'Y', 'Z'};
    private static final int VERSION = 1;

    static boolean hasMagic(byte[] bytes) {
        return bytes.length >= MAGIC.length && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    static Header parse(byte[] bytes) throws ArchiveException {
        if (!hasMagic(bytes)) {
            throw new ArchiveException("this is not a plykit archive", false);
        } else if (bytes.length < SIZE) {
            throw ArchiveException.damaged("the archive is cut short in its header, before block 1");
        }
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        if (fields.getInt(SIZE - 4) != Frame.checksum(bytes, SIZE - 4)) {
            throw ArchiveException.damaged("the header before block 1 is damaged"
                    + (bytes[4] == VERSION ? "" : ", or the archive is from a newer version of plykit"));
        } else if (bytes[4] != VERSION) {
            throw ArchiveException.newer();
        }
        return new Header(Method.withId(bytes[5]), fields.getLong(6));
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(SIZE)
                .put(MAGIC)
                .put((byte) VERSION)
                .put((byte) method.id)
                .putLong(committed);
        return bytes.putInt(Frame.checksum(bytes.array(), SIZE - 4)).array();
    }
}
