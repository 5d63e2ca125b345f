package io.plykit.chess.archive.format.modelled.tags;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A player or an event that the block has named, with the tags of its last game, which its next game is likely to
 * repeat.
 */
final class PlayerOrEvent {
    /** Only this many different tags are remembered. */
    private static final int MOST_SLOTS = 48;

    final String name;

    @Nullable
    PlayerOrEvent opponent;

    /** The rating expected in the next game, or 0. */
    int rating;

    /** Elo's K-factor as the player's games have shown it, times 16, or 0 if it is not known yet. */
    int kFactor;

    private @Nullable String[] values = new String[16];

    PlayerOrEvent(String name) {
        this.name = name;
    }

    @Nullable
    String recall(TagHistory tag) {
        return tag.slot < values.length ? values[tag.slot] : null;
    }

    void remember(TagHistory tag, String value) {
        if (tag.slot < MOST_SLOTS) {
            values = tag.slot < values.length ? values : Arrays.copyOf(values, MOST_SLOTS);
            values[tag.slot] = value;
        }
    }
}
