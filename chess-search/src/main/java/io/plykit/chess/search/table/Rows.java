package io.plykit.chess.search.table;

import java.io.IOException;

/** Some adjacent rows of a table. Their cells are made only when they are written. Only plykit implements it. */
public interface Rows {
    /** Returns how many there are. */
    int count();

    /** Gives a sink all their cells. */
    void writeTo(RowSink sink) throws IOException;
}
