package io.plykit.chess.index.storage;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * Mapped bytes, of which each page is compared with its checksum before it is first read. Threads may share them.
 *
 * <pre>
 * the data | for each page of it: CRC-32C XOR the key | the data's length
 * </pre>
 *
 * The key says what the data is about, so sound pages of another index fail their check too.
 */
public final class CheckedBytes {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;

    /** A checksum is not taken of the mapping itself, which would crash Java if the file had been cut meanwhile. */
    private static final ThreadLocal<byte[]> PAGE_COPY = ThreadLocal.withInitial(() -> new byte[PAGE]);

    private final ByteBuffer mapped;
    private final int key;
    private final int length;

    /** A race on one of these only checks a page twice. */
    private final boolean[] isChecked;

    public CheckedBytes(ByteBuffer mapped, int key) {
        this.mapped = mapped.slice().order(ByteOrder.LITTLE_ENDIAN);
        this.key = key;
        length = this.mapped.getInt(this.mapped.limit() - Integer.BYTES);
        if (length < 0 || length + Integer.BYTES * (pages(length) + 1L) != this.mapped.limit()) {
            throw new DamagedIndexException("a segment is not as long as it says");
        }
        isChecked = new boolean[pages(length)];
    }

    /** Adds the checksums to some data. */
    public static void seal(ByteSink data, int key) {
        int length = data.size();
        ByteBuffer bytes = data.bytes();
        for (int start = 0; start < length; start += PAGE) {
            var crc = new CRC32C();
            crc.update(bytes.slice(start, Math.min(PAGE, length - start)));
            data.addInt((int) crc.getValue() ^ key);
        }
        data.addInt(length);
    }

    private static int pages(int length) {
        return (length + PAGE - 1) >>> PAGE_BITS;
    }

    public ByteBuffer slice(int from, int size) {
        check(from, size);
        return mapped.slice(from, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    public byte[] copy(int from, int size) {
        check(from, size);
        byte[] copy = new byte[size];
        mapped.get(from, copy);
        return copy;
    }

    public char getChar(int at) {
        check(at, Character.BYTES);
        return mapped.getChar(at);
    }

    public int getInt(int at) {
        check(at, Integer.BYTES);
        return mapped.getInt(at);
    }

    /** For each place of {@code common}, ANDs into it the byte of a bitmap that has the bit with that place's number. */
    void andBytesOfBitmap(int from, int size, char[] bits, byte[] common) {
        check(from, size);
        for (int i = 0; i < common.length; i++) {
            common[i] &= mapped.get(from + (bits[i] >> 3));
        }
    }

    /** The same as {@link #firstAtLeast(int, int, int)}, but quicker for hashes, whose places can be guessed. */
    public int firstHashAtLeast(int start, int count, int wanted) {
        int guess = (int) ((((long) wanted - Integer.MIN_VALUE) * count) >>> Integer.SIZE);
        int low = guess;
        int high = guess;
        for (int step = 16; low > 0 && getInt(start + Integer.BYTES * (low - 1)) >= wanted; step *= 2) {
            high = low;
            low = Math.max(0, low - step);
        }
        for (int step = 16; high < count && getInt(start + Integer.BYTES * high) < wanted; step *= 2) {
            low = high;
            high = Math.min(count, high + step);
        }
        return low + firstAtLeast(start + Integer.BYTES * low, high - low, wanted);
    }

    /** The place of the first of so many sorted ints that is at least the wanted one, or else their number. */
    public int firstAtLeast(int start, int count, int wanted) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (getInt(start + Integer.BYTES * middle) < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Reads the number of the things that follow, of which each takes at least one byte. */
    public int getCount(int at) {
        int count = getInt(at);
        if (count < 0 || count > length - at) {
            throw new DamagedIndexException("a list is longer than its segment");
        }
        return count;
    }

    public void checkAll() {
        check(0, length);
    }

    private void check(int from, int size) {
        if ((from | size) < 0 || size > length - from) {
            throw new DamagedIndexException("a part lies outside its segment");
        }
        for (int page = from >> PAGE_BITS; page <= (from + size - 1) >> PAGE_BITS; page++) {
            if (!isChecked[page]) {
                checkPage(page);
            }
        }
    }

    private void checkPage(int page) {
        byte[] copy = PAGE_COPY.get();
        int size = Math.min(PAGE, length - page * PAGE);
        mapped.get(page * PAGE, copy, 0, size);
        var crc = new CRC32C();
        crc.update(copy, 0, size);
        if (((int) crc.getValue() ^ key) != mapped.getInt(length + Integer.BYTES * page)) {
            throw new DamagedIndexException("a page fails its checksum");
        }
        isChecked[page] = true;
    }
}
