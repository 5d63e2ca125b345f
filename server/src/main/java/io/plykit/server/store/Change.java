package io.plykit.server.store;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.Setup;
import org.jspecify.annotations.Nullable;

/** One write to one game. It is stored only if the game still stands as the change expects. */
@SuppressWarnings("ArrayRecordComponent")
public sealed interface Change {
    String id();

    /** A new game. */
    record Create(String id, Setup setup, byte[] invite, byte[] firstToken) implements Change {}

    /** The second seat is taken, if it is free. */
    record Join(String id, byte[] secondToken) implements Change {}

    /**
     * A move, or without one a resignation, if the game goes on and exactly {@code ply} moves are played.
     *
     * @param code takes the place of all the game's moves
     */
    record Advance(
            String id, long number, int ply, @Nullable String move, GameStatus outcome, byte @Nullable [] code)
            implements Change {}
}
