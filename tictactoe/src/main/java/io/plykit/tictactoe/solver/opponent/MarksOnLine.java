package io.plykit.tictactoe.solver.opponent;

import java.util.Arrays;

/** The indexes of one player's marks along one {@link FullLine}. Queries need {@link #sort} first. */
final class MarksOnLine {
    private int[] indexes = new int[1];
    private int size;

    void add(int index) {
        if (size == indexes.length) {
            indexes = Arrays.copyOf(indexes, 2 * size);
        }
        indexes[size++] = index;
    }

    void sort() {
        Arrays.sort(indexes, 0, size);
    }

    int size() {
        return size;
    }

    int get(int rank) {
        return indexes[rank];
    }

    boolean contains(int index) {
        return Arrays.binarySearch(indexes, 0, size, index) >= 0;
    }

    /** How many are among so many indexes from this one on. */
    int within(int start, int length) {
        return before(start + length) - before(start);
    }

    /** How many are less than this index. */
    int before(int index) {
        int at = Arrays.binarySearch(indexes, 0, size, index);
        return at >= 0 ? at : -at - 1;
    }
}
