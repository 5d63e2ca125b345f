package io.plykit.chess.archive;

/** How hard an archive is packed. Unpacking takes as long as packing. */
public enum Level {
    /** Tables and an opening book predict the moves. */
    FAST,
    /** A neural network predicts the moves: a smaller archive, at about a fifth of the speed. */
    BEST
}
