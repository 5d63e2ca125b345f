package io.plykit.chess.search.filter;

import java.util.Locale;

/** The orders in which matches can be sorted. Ties stay in file order, and unknown values go last. */
public enum Order {
    /** By date, the latest first. */
    NEWEST,
    /** By date, the earliest first. */
    OLDEST,
    /** By the mean of the two ratings, the highest first. */
    RATING;

    /** Returns its name as a value of {@code sort}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
