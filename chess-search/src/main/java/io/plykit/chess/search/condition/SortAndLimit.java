package io.plykit.chess.search.condition;

import io.plykit.chess.search.filter.Order;
import org.jspecify.annotations.Nullable;

/** Which of the matching games a search keeps. The steps apply in the order of these fields. */
public record SortAndLimit(
        boolean isUnique, long sample, long seed, @Nullable Order order, long limit) {
    /** As a sample or a limit: there is none. */
    public static final long ALL = Long.MAX_VALUE;

    public static final SortAndLimit KEEP_ALL = new SortAndLimit(false, ALL, 0, null, ALL);

    /** Whether all matches must be seen before the first can be given. */
    public boolean needsRanking() {
        return sample != ALL || order != null;
    }

    public boolean keepsAll() {
        return !isUnique && !needsRanking() && limit == ALL;
    }
}
