package io.plykit.chess.search.duplicates;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Finds places in {@link IntPages} by a hash of what is there, in 5 to 8 bytes each. Some bits of the hash choose one of
 * many small tables with linear probing, so that growing never needs much more memory than is in use.
 */
final class PlaceTable {
    /** In place of a place: there is none. It also marks a free slot. */
    static final int NONE = 0;

    private static final int TABLES = 1 << 8;
    private static final int FIRST_SLOTS = 8;

    private final int[][] tables = new int[TABLES][FIRST_SLOTS];
    private final int[] sizes = new int[TABLES];
    private final IntUnaryOperator hashAt;
    private long slots = (long) TABLES * FIRST_SLOTS;

    PlaceTable(IntUnaryOperator hashAt) {
        this.hashAt = hashAt;
    }

    /** The first place that passes a test, of those with this hash and some others. */
    int find(int hash, IntPredicate test) {
        int[] table = tables[hash & (TABLES - 1)];
        int at = firstSlot(hash, table);
        while (table[at] != NONE && !test.test(table[at])) {
            at = at + 1 == table.length ? 0 : at + 1;
        }
        return table[at];
    }

    /** A table that is three quarters full grows by half. */
    void add(int place) {
        int hash = hashAt.applyAsInt(place);
        int number = hash & (TABLES - 1);
        int[] old = tables[number];
        if (4L * sizes[number]++ >= 3L * old.length) {
            tables[number] = new int[old.length + old.length / 2];
            slots += old.length / 2;
            for (int moved : old) {
                if (moved != NONE) {
                    put(tables[number], hashAt.applyAsInt(moved), moved);
                }
            }
        }
        put(tables[number], hash, place);
    }

    private static void put(int[] table, int hash, int place) {
        int at = firstSlot(hash, table);
        while (table[at] != NONE) {
            at = at + 1 == table.length ? 0 : at + 1;
        }
        table[at] = place;
    }

    private static int firstSlot(int hash, int[] table) {
        return (int) ((Integer.toUnsignedLong(hash) * table.length) >>> Integer.SIZE);
    }

    long bytes() {
        return Integer.BYTES * slots;
    }
}
