package io.plykit.chess.search.duplicates;

import java.io.IOException;

/**
 * The fingerprints of the games so far, in 15 to 23 bytes each. Ten bits of a fingerprint choose one of many small hash
 * tables, so that growing never needs much more memory than is in use. The table stores 96 more bits. Among a thousand
 * million games, the chance that two different ones share all 106 is below one in 10^14.
 */
public final class SeenGames {
    private static final int TABLE_BITS = 10;
    private static final int INTS_PER_SLOT = 3;
    private static final int FIRST_SLOTS = 8;

    /** A slot whose first int is 0 is free. */
    private final int[][] tables = new int[1 << TABLE_BITS][INTS_PER_SLOT * FIRST_SLOTS];

    private final int[] sizes = new int[1 << TABLE_BITS];
    private final long mostBytes;
    private long bytes = (long) tables.length * tables[0].length * Integer.BYTES;
    private long games;

    /** It may take half of the heap. The rest is for reading games, and for packing them. */
    public SeenGames() {
        this(Runtime.getRuntime().maxMemory() / 2);
    }

    SeenGames(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    long bytes() {
        return bytes;
    }

    /** Returns whether the fingerprint is new. */
    boolean add(long high, long low) throws IOException {
        int table = (int) (high >>> (Long.SIZE - TABLE_BITS));
        if (5L * INTS_PER_SLOT * sizes[table] >= 4L * tables[table].length) {
            grow(table);
        }
        boolean isNew = put(tables[table], (int) high == 0 ? 1 : (int) high, (int) (low >>> 32), (int) low);
        sizes[table] += isNew ? 1 : 0;
        games += isNew ? 1 : 0;
        return isNew;
    }

    private static boolean put(int[] table, int first, int second, int third) {
        int at = INTS_PER_SLOT * (int) ((Integer.toUnsignedLong(third) * (table.length / INTS_PER_SLOT)) >>> 32);
        for (; table[at] != 0; at = at + INTS_PER_SLOT == table.length ? 0 : at + INTS_PER_SLOT) {
            if (table[at] == first && table[at + 1] == second && table[at + 2] == third) {
                return false;
            }
        }
        table[at] = first;
        table[at + 1] = second;
        table[at + 2] = third;
        return true;
    }

    /** A table that is four fifths full grows by half. */
    private void grow(int table) throws IOException {
        int[] old = tables[table];
        int added = INTS_PER_SLOT * (old.length / INTS_PER_SLOT / 2);
        bytes += (long) added * Integer.BYTES;
        if (bytes > mostBytes) {
            throw new IOException("--unique ran out of memory after " + games
                    + " different games; give Java more, 50 MB for each million, as in JAVA_OPTS=-Xmx8g");
        }
        int[] grown = new int[old.length + added];
        for (int at = 0; at < old.length; at += INTS_PER_SLOT) {
            if (old[at] != 0) {
                put(grown, old[at], old[at + 1], old[at + 2]);
            }
        }
        tables[table] = grown;
    }
}
