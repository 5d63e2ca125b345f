package io.plykit.chess;

/** A rule that ends a game, or lets a player end it. Where several apply, the first one here is given. */
public enum Ending {
    CHECKMATE,
    STALEMATE,
    /** Besides the kings there is at most one knight, or only bishops on one colour. */
    INSUFFICIENT_MATERIAL,
    /** The position has stood five times, which draws without a claim. */
    FIVEFOLD_REPETITION,
    /** Seventy-five moves each have passed without a capture or a pawn move, which draws without a claim. */
    SEVENTY_FIVE_MOVES,
    /** The position has stood three times, so a player may claim a draw. */
    THREEFOLD_REPETITION,
    /** Fifty moves each have passed without a capture or a pawn move, so a player may claim a draw. */
    FIFTY_MOVES
}
