package io.plykit.server.rules;

import java.util.Map;

/** One game under its rules. Not thread-safe. */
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

    int plies();

    /** The status that the moves alone give. */
    GameStatus status();

    /** Whether a seat has the means to win, and so wins when the other's flag falls. */
    boolean canWin(int seat);

    /** What a state says of this kind of game alone, when {@code ply} moves were played. */
    Map<String, Object> describe(int ply);
}
