package io.plykit.chess.search.rows;

import java.io.IOException;

/** Takes rows cell by cell, in the order of the columns. The items of a list come between its start and its end. */
public interface RowSink {
    void addNull() throws IOException;

    void addInteger(int value) throws IOException;

    void addLong(long value) throws IOException;

    void addSeconds(long millis) throws IOException;

    /** A date, as days since 1970. */
    void addDate(int epochDay) throws IOException;

    /** Text as UTF-8, or undecoded bytes. Nobody changes the array, so the sink may keep it. */
    void addBytes(byte[] value) throws IOException;

    void startList() throws IOException;

    void endList() throws IOException;

    void endRow() throws IOException;
}
