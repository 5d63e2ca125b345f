package io.plykit.chess.archive.format.modelled.tags;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A player or an event, with the tags of its last game. */
final class PlayerOrEvent {
    /** Tags past so many different ones are not remembered. */
    private static final int MOST_PLACES = 48;

    final String name;

    @Nullable
    PlayerOrEvent opponent;

    /** The rating expected in the next game, or 0. */
    int rating;

    /** The points that a wholly unexpected result would change the rating by, times 16, or 0. */
    int volatility;

    private @Nullable String[] values = new String[16];

    PlayerOrEvent(String name) {
        this.name = name;
    }

    @Nullable
    String recall(TagHistory column) {
        return column.place < values.length ? values[column.place] : null;
    }

    void remember(TagHistory column, String value) {
        if (column.place < MOST_PLACES) {
            values = column.place < values.length ? values : Arrays.copyOf(values, MOST_PLACES);
            values[column.place] = value;
        }
    }
}
