package io.plykit.chess.archive;

/** What an archive's bytes are spent on. */
public enum Part {
    /** The moves of main lines and variations, where games end, and their results. */
    MOVES,
    /** The tags, and start positions. */
    TAGS,
    /** The times in {@code %clk} commands. */
    CLOCKS,
    /** Prose, glyphs, evaluations and whatever else comments hold. */
    COMMENTS,
    /** Spaces, line breaks, move numbers, and how moves are spelled. */
    LAYOUT,
    /** What is kept as plain text: all that is no game, and games past a limit. */
    TEXT,
    /** Headers, checksums and the index. */
    FRAMING
}
