package io.plykit.tictactoe.solver;

import java.util.Arrays;

/** The places that one player holds along one {@link Track}. Queries need {@link #sort} first. */
final class Places {
    private int[] places = new int[1];
    private int size;

    void add(int place) {
        if (size == places.length) {
            places = Arrays.copyOf(places, 2 * size);
        }
        places[size++] = place;
    }

    void sort() {
        Arrays.sort(places, 0, size);
    }

    int size() {
        return size;
    }

    int get(int index) {
        return places[index];
    }

    boolean contains(int place) {
        return Arrays.binarySearch(places, 0, size, place) >= 0;
    }

    /** How many are less than this place. */
    int before(int place) {
        int at = Arrays.binarySearch(places, 0, size, place);
        return at >= 0 ? at : -at - 1;
    }
}
