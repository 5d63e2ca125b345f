package io.plykit.chess.search.stats;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group's value of each key, which is null where it is not known, and its games. The largest group comes first. */
public record GroupTally(List<@Nullable String> keys, Tally tally) implements Comparable<GroupTally> {
    @Override
    public int compareTo(GroupTally other) {
        int order = Long.compare(other.tally.games(), tally.games());
        for (int key = 0; order == 0 && key < keys.size(); key++) {
            order = compare(keys.get(key), other.keys.get(key));
        }
        return order;
    }

    /** Whole numbers go first, by size, and an unknown value last. */
    private static int compare(@Nullable String one, @Nullable String other) {
        if (one == null || other == null) {
            return Boolean.compare(one == null, other == null);
        }
        int order = Integer.compare(digits(one), digits(other));
        return order != 0 ? order : one.compareTo(other);
    }

    /** The length of a whole number, or more than any for other text. */
    private static int digits(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return Integer.MAX_VALUE;
            }
        }
        return text.length();
    }
}
