package io.plykit.server.store;

import io.plykit.server.rules.PlayedMove;
import org.jspecify.annotations.Nullable;

/** One write to one game. It is stored only if the game still stands as the change expects. */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Change {
    String id();

    /** A new game, unless there is one with its id. */
    record Create(GameHeader header) implements Change {
        @Override
        public String id() {
            return header.id();
        }
    }

    /**
     * The game's next revision, if it is still at the {@code expected} one.
     *
     * @param time the service's clock when the change was decided, or null if the game has no clock or had ended
     * @param move the move that the revision adds, if any
     * @param code takes the place of all the game's moves
     */
    record Update(
            String id,
            long number,
            Revision expected,
            Revision next,
            @Nullable Long time,
            @Nullable PlayedMove move,
            byte @Nullable [] code)
            implements Change {}
}
