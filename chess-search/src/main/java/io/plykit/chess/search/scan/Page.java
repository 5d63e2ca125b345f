package io.plykit.chess.search.scan;

/** Some of a search's results: those from an offset, counted from 0, up to an end. */
record Page(long offset, long end) {
    static final Page ALL = new Page(0, Long.MAX_VALUE);

    /** Where the page starts among some results that follow others. */
    int startAmong(int results, long before) {
        return (int) Math.max(0, Math.min(results, offset - before));
    }

    int endAmong(int results, long before) {
        return (int) Math.max(0, Math.min(results, end - before));
    }
}
