package io.plykit.chess.archive.block;

/** A block's streams, in their order. The last is zstd, and the others are arithmetic codes. */
public enum Stream {
    MOVES,
    TAGS,
    CLOCKS,
    COMMENTS,
    LAYOUT,
    TEXT
}
