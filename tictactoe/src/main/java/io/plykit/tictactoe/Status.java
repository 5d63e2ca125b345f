package io.plykit.tictactoe;

/** How a game stands. */
public enum Status {
    /** Nobody has a line, and a square is empty. */
    PLAYING,
    /** A player has a line. */
    WON,
    /** The board is full, and nobody has a line. */
    DRAW
}
