package io.plykit.chess.search.filter;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which of the matching games a search keeps. The steps apply in the order of these fields. */
public record Choice(
        boolean isUnique, long sample, long seed, @Nullable Order order, long limit) {
    /** As a sample or a limit: there is none. */
    public static final long ALL = Long.MAX_VALUE;

    /** The values of {@code --sort}. */
    public enum Order {
        NEWEST,
        OLDEST,
        RATING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether all matches must be seen before the first can be given. */
    public boolean needsTwoPasses() {
        return sample != ALL || order != null;
    }

    public boolean keepsAll() {
        return !isUnique && !needsTwoPasses() && limit == ALL;
    }
}
