package io.plykit.chess.archive;

/** What an archive is packed for: size, or questions. Every level gives the very same bytes back. */
public enum Level {
    /** Tables and an opening book predict the moves. */
    FAST,
    /** A neural network predicts the moves: a smaller archive, at about a fifth of the speed. */
    BEST,
    /** Games are stored by column: about twice the size, but quick to search, and the quickest to pack and unpack. */
    INDEXED
}
