package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.format.ArchiveFaults;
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
public record Header(PackingMethod method, long committed) {
    public static final int SIZE = 18;

    private static final byte[] MAGIC = {'P', 'L', 'Y', 'Z'};
    private static final int VERSION = 1;

    public static boolean hasMagic(byte[] bytes) {
        return bytes.length >= MAGIC.length && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /** Whether these bytes begin with a header, of any version, that passes its checksum. */
    public static boolean isSound(byte[] bytes) {
        return hasMagic(bytes)
                && bytes.length >= SIZE
                && ByteBuffer.wrap(bytes).getInt(SIZE - 4) == Frame.checksum(bytes, SIZE - 4);
    }

    public static Header parse(byte[] bytes) throws ArchiveException {
        if (!hasMagic(bytes)) {
            throw ArchiveFaults.notAnArchive();
        } else if (bytes.length < SIZE) {
            throw ArchiveFaults.damaged("the archive is cut short in its header, before block 1");
        } else if (!isSound(bytes)) {
            throw ArchiveFaults.damaged("the header before block 1 is damaged"
                    + (bytes[4] == VERSION ? "" : ", or the archive is from a newer version of plykit"));
        } else if (bytes[4] != VERSION) {
            throw ArchiveFaults.tooNew();
        }
        return new Header(PackingMethod.withId(bytes[5]), ByteBuffer.wrap(bytes).getLong(6));
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(SIZE)
                .put(MAGIC)
                .put((byte) VERSION)
                .put((byte) method.id())
                .putLong(committed);
        return bytes.putInt(Frame.checksum(bytes.array(), SIZE - 4)).array();
    }
}
