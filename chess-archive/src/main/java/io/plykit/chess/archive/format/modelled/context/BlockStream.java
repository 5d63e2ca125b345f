package io.plykit.chess.archive.format.modelled.context;

/** A block's streams, in their order. The last is zstd, and the others are arithmetic codes. */
public enum BlockStream {
    MOVES,
    TAGS,
    CLOCKS,
    COMMENTS,
    LAYOUT,
    TEXT
}
