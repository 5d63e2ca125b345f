package io.plykit.chess.index.segment;

/** The parts that every segment has, in their stored order. The columns of text and of numbers follow them. */
enum Section {
    /** The set of the games whose moves cannot be read. They are in no set of squares or material. */
    UNREADABLE,

    /** The set of the readable games that do not begin with the usual position. */
    SET_UP,

    /** The set of the games with more men than {@link MaterialSets} can count. */
    CROWDED,

    /** See {@link GameEvents}. */
    EVENTS,
    RESULTS,
    PLIES,
    NODES,
    PROMOTING_COLORS,
    CODE_SIZES,

    /** See {@link SegmentLines}. */
    CODE_RUNS,

    DUPLICATE_KEYS,
    FIRST_MOVES,
    SQUARES,
    MATERIAL;

    static final int COUNT = values().length;
}
