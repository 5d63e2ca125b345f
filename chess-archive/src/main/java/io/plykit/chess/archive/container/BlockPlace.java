package io.plykit.chess.archive.container;

/** Where a block starts in its archive's file, and what comes before it. Appending to the archive never moves it. */
public record BlockPlace(long offset, long blocksBefore, long gamesBefore) {
    static final BlockPlace FIRST = new BlockPlace(Header.SIZE, 0, 0);
}
