package io.plykit.chess.search.rows;

import org.jspecify.annotations.Nullable;

/**
 * Some adjacent rows of one game, as the facts that they are made from. These refer to no batch, and take far less
 * memory than the rows of plies would, so they can wait for any thread to write them.
 */
public final class GameRows {
    /** What an object or an array takes besides its contents, with the reference to it. */
    private static final int OVERHEAD = 24;

    final long number;

    /** For each column that is the same in all the game's rows, its value: a {@code byte[]}, an Integer or null. */
    final @Nullable Object[] values;

    /** It is null if the game is unreadable, or no column needs it. */
    final @Nullable LineFacts line;

    /** The plies that have rows. The one row of a whole game counts as ply 0. */
    final int firstPly;

    final int endPly;

    GameRows(long number, @Nullable Object[] values, @Nullable LineFacts line, int firstPly, int endPly) {
        this.number = number;
        this.values = values;
        this.line = line;
        this.firstPly = firstPly;
        this.endPly = endPly;
    }

    public int count() {
        return endPly - firstPly;
    }

    /** These rows from one, counted from 0, up to another. */
    public GameRows slice(int from, int to) {
        return new GameRows(number, values, line, firstPly + from, firstPly + to);
    }

    /** Whether a column that is the same in all its rows has a value. */
    public boolean hasValue(int column) {
        return values[column] != null;
    }

    /** About how much memory the facts take. */
    public long heapBytes() {
        return OVERHEAD * (4L + values.length) + textBytes() + (line == null ? 0 : line.heapBytes());
    }

    /** About how long one of its rows in this table is, as text. */
    public long rowBytes(RowLayout table) {
        long bytes = textBytes();
        for (TableColumn column : table.columns()) {
            bytes += column.isList() && line != null ? 6L * line.plies : column.isLongText() ? 64 : 8;
        }
        return bytes;
    }

    private long textBytes() {
        long bytes = 0;
        for (Object value : values) {
            bytes += value instanceof byte[] text ? text.length : 0;
        }
        return bytes;
    }
}
