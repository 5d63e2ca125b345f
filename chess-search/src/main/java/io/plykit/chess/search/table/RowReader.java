package io.plykit.chess.search.table;

import java.io.Closeable;
import java.io.IOException;

/** A search that makes each row when it is asked for. It belongs to one thread. Only plykit implements it. */
public interface RowReader extends Closeable {
    /** Gives the next row's cells to the reader's sink, and returns whether there was a row. */
    boolean next() throws IOException;

    /** Returns how many of the games so far have null cells, or no rows of plies, because their moves cannot be read. */
    long unreadableGames();
}
