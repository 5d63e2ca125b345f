package io.plykit.tictactoe;

import org.jspecify.annotations.Nullable;

/** A counter for each row, or each column. On a large board they stay in a hash table until an array is smaller. */
final class Counters {
    private static final int[] UNUSED = {};
    private static final int SMALL_BOARD = 1 << 12;

    private final int length;
    private @Nullable SparseTable sparse;
    private int[] dense = UNUSED;

    Counters(int length) {
        this.length = length;
        if (length <= SMALL_BOARD) {
            dense = new int[length];
        } else {
            sparse = new SparseTable(Integer.SIZE);
        }
    }

    /** Adds to a counter, and returns its new value. */
    int add(int index, int amount) {
        if (sparse != null) {
            return addSparse(sparse, index, amount);
        }
        dense[index] += amount;
        return dense[index];
    }

    private int addSparse(SparseTable table, int index, int amount) {
        if (!table.wouldOutgrow((long) length * Integer.BYTES)) {
            return table.add(index, amount);
        }
        dense = new int[length];
        sparse = null;
        table.forEach((key, value) -> dense[(int) key] = value);
        return add(index, amount);
    }
}
