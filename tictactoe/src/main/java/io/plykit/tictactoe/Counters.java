package io.plykit.tictactoe;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbered counters. On a large board they stay in a hash table until an array is smaller. */
final class Counters {
    private static final int[] UNUSED = {};
    private static final int SMALL_BOARD = 1 << 13;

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
        int[] array = dense;
        if (index < 0 || index >= array.length) {
            return addSparse(index, amount);
        }
        array[index] += amount;
        return array[index];
    }

    private int addSparse(int index, int amount) {
        SparseTable table = Objects.requireNonNull(sparse);
        int sum = table.add(index, amount);
        if (table.isFull()) {
            makeRoom(table);
        }
        return sum;
    }

    private void makeRoom(SparseTable table) {
        if (2 * table.bytes() < (long) length * Integer.BYTES) {
            table.grow();
            return;
        }
        dense = new int[length];
        sparse = null;
        table.forEach((key, value) -> dense[(int) key] = value);
    }
}
