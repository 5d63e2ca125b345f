package io.plykit.server.rules;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One game under its rules. Player 1 moves first and the two alternate. Not thread-safe. */
public interface Board {
    /**
     * Plays the next move, in a time that does not grow with the game or the board.
     *
     * @return the move's one stored spelling
     * @throws IllegalArgumentException if the move is unreadable or illegal; nothing has changed then
     */
    String play(String move);

    /**
     * The stored spelling of {@code move}, read as it would have been when {@code ply} moves were played.
     *
     * @throws IllegalArgumentException if it is unreadable there
     */
    String spell(int ply, String move);

    GameStatus outcome();

    /** What a state says of this kind of game alone, when {@code ply} moves were played. */
    Map<String, Object> describe(int ply);

    /** The finished game in few bytes, or null if this kind of game has no code. */
    default byte @Nullable [] code(GameStatus outcome) {
        return null;
    }

    /** The moves that a {@link #code} holds. */
    default List<String> movesOf(byte[] code) {
        throw new IllegalStateException("this kind of game has no code");
    }
}
