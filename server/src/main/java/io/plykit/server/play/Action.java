package io.plykit.server.play;

import io.plykit.server.rules.Board;

/** Something that a player does to a game. */
public interface Action {
    /**
     * Decides what becomes of the game. It stores nothing, and is asked again if another change comes first.
     *
     * @param board the game's board, on which a move is played
     * @param time the service's clock, which is before the game's deadline
     * @return the game after the action, or {@code now} itself if there is nothing to do, as for a repeated request
     * @throws Refusal if the action is not allowed
     */
    Progress apply(Progress now, Board board, long time);
}
