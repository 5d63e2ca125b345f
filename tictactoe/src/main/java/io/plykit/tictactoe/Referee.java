package io.plykit.tictactoe;

import org.jspecify.annotations.Nullable;

/** Follows a game's moves, and sees when one makes a line. */
interface Referee {
    /** Takes note of a legal move. Returns the line that it completes, or null. */
    @Nullable
    Line judge(int row, int col, int player);
}
