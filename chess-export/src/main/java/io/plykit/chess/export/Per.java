package io.plykit.chess.export;

/** What one row stands for. */
public enum Per {
    GAME,
    /** One move of a game's main line, with the position before it. */
    PLY
}
