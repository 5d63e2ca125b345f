package io.plykit.chess.search.scan;

/** Some of a search's results: those from an offset, counted from 0, up to an end. */
public record Slice(long offset, long end) {
    public static final Slice ALL = new Slice(0, Long.MAX_VALUE);
    static final Slice NONE = new Slice(0, 0);

    public static Slice of(long offset, long size) {
        return new Slice(offset, offset + Math.min(size, Long.MAX_VALUE - offset));
    }

    boolean isAll() {
        return offset == 0 && end == Long.MAX_VALUE;
    }

    /** Where the slice starts among some results that follow others. */
    int startAmong(int results, long before) {
        return (int) Math.max(0, Math.min(results, offset - before));
    }

    int endAmong(int results, long before) {
        return (int) Math.max(0, Math.min(results, end - before));
    }
}
