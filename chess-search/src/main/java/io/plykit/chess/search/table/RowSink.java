package io.plykit.chess.search.table;

import java.io.IOException;

/** Takes rows cell by cell, in the order of the columns. The items of a list come between its start and its end. */
public interface RowSink {
    /** Takes a cell, or an item, that has no value. */
    void addNull() throws IOException;

    /** Takes an {@link ValueType#INTEGER}. */
    void addInteger(int value) throws IOException;

    /** Takes a {@link ValueType#LONG}. */
    void addLong(long value) throws IOException;

    /** Takes a {@link ValueType#DECIMAL}, times a thousand. */
    void addThousandths(long value) throws IOException;

    /** Takes a date, as days since 1970. */
    void addDate(int epochDay) throws IOException;

    /** Takes text as UTF-8, or undecoded bytes. The sink may keep the array, and must not change it. */
    void addBytes(byte[] value) throws IOException;

    /** Begins a cell that is a list. */
    void startList() throws IOException;

    /** Ends that cell. */
    void endList() throws IOException;

    /** Ends a row. */
    void endRow() throws IOException;
}
