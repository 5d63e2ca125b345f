package io.plykit.chess.archive;

import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.Totals;

/** What an archive holds, or what one append added to it. */
public final class Summary {
    private final Level level;
    private final Totals totals;
    private final long gamesBefore;
    private final long bytes;

    Summary(Contents contents) {
        level = contents.method().level();
        totals = contents.totals();
        gamesBefore = contents.gamesBefore();
        bytes = contents.bytes();
    }

    /** Returns the level of the archive. */
    public Level level() {
        return level;
    }

    /** Returns the number of games, unreadable ones included. */
    public long games() {
        return totals.get(Totals.GAMES);
    }

    /** Returns the number that the first game of an append got; the others follow it. For a whole archive it is 1. */
    public long firstGame() {
        return gamesBefore + 1;
    }

    /** Returns the plies in the main lines of the readable games. */
    public long plies() {
        return totals.get(Totals.PLIES);
    }

    /** Returns the number of games whose moves cannot be known. Their text is kept like any other. */
    public long unreadableGames() {
        return totals.get(Totals.UNREADABLE);
    }

    /** Returns the size of the PGN. */
    public long originalBytes() {
        return totals.get(Totals.BYTES);
    }

    /** Returns the size in the archive. */
    public long bytes() {
        return bytes;
    }

    /** Returns the bytes spent on one part. All the parts add up to {@link #bytes()}. */
    public long bytes(Part part) {
        return switch (part) {
            case MOVES -> totals.inStream(0);
            case TAGS -> totals.inStream(1);
            case CLOCKS -> totals.inStream(2);
            case COMMENTS -> totals.inStream(3);
            case LAYOUT -> totals.inStream(4);
            case TEXT -> totals.inStream(5);
            case FRAMING -> bytes - totals.inStreams();
        };
    }
}
