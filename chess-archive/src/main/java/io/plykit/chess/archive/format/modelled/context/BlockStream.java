package io.plykit.chess.archive.format.modelled.context;

/** The six byte streams of a block. The last is a zstd frame, and the others are arithmetic codes. */
public enum BlockStream {
    MOVES(0),
    TAGS(1),
    CLOCKS(2),
    COMMENTS(3),
    LAYOUT(4),
    TEXT(5);

    /** Where this stream lies among the block's streams, and among the sizes in headers and trailers. */
    public final int index;

    BlockStream(int index) {
        this.index = index;
    }
}
