package io.plykit.chess.search.scan;

import io.plykit.chess.search.filter.FilterException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** How many matches have each sort key. There are few different dates and ratings, however many games there are. */
final class KeyCounts {
    private static final int MOST_KEYS = 250_000;

    /** Where the sorted matches reach some index: at a key, after so many matches that have this key too. */
    record Boundary(long key, long tiesBefore) {}

    private final Map<Integer, long[]> counts = new HashMap<>();

    void add(SortKeys batch) {
        for (int key : batch.keys) {
            counts.computeIfAbsent(key, unseen -> new long[1])[0]++;
        }
        if (counts.size() > MOST_KEYS) {
            throw new FilterException(
                    "sort", "meets more than 250,000 different values, so it gives no page this deep");
        }
    }

    Boundary boundaryAt(long index) {
        long left = index;
        for (Map.Entry<Integer, long[]> count : new TreeMap<>(counts).entrySet()) {
            if (left < count.getValue()[0]) {
                return new Boundary(count.getKey(), left);
            }
            left -= count.getValue()[0];
        }
        return new Boundary(Long.MAX_VALUE, 0);
    }
}
