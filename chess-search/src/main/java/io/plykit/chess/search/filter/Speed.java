package io.plykit.chess.search.filter;

import java.util.Locale;

/** Lichess's classes of time control. They go by the first period's seconds plus 40 increments. */
public enum Speed {
    /** Under 30 seconds. */
    ULTRABULLET,
    /** Under 3 minutes. */
    BULLET,
    /** Under 8 minutes. */
    BLITZ,
    /** Under 25 minutes. */
    RAPID,
    /** Any longer time for the game. */
    CLASSICAL,
    /** Days for each move, or no clock. */
    CORRESPONDENCE;

    /** Returns the name that {@code --speed} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
