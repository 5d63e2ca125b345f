package io.plykit.chess.archive;

/** What an archive holds, or what one append added to it. */
public final class Summary {
    private final Level level;
    private final Totals totals;
    private final long bytes;

    Summary(Level level, Totals totals, long bytes) {
        this.level = level;
        this.totals = totals;
        this.bytes = bytes;
    }

    /** Returns the level of the archive. */
    public Level level() {
        return level;
    }

    /** Returns the number of games, unreadable ones included. */
    public long games() {
        return totals.get(Totals.GAMES);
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
        return part == Part.FRAMING ? bytes - totals.inStreams() : totals.get(Totals.STREAMS + part.ordinal());
    }
}
