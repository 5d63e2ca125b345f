package io.plykit.chess.export.writing;

import io.plykit.chess.search.table.RowSink;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;

/**
 * Gives cells to Parquet's column writers. Each value goes with two levels. Its definition level says how much of it is
 * there, and its repetition level is 1 if it continues a list.
 */
final class ParquetCells implements RowSink {
    private static final int NULL_CELL = 0;
    private static final int EMPTY_LIST = 1;
    private static final int NULL_ITEM = 2;

    private final ColumnWriteStore store;
    private final ColumnWriter[] writers;

    /** For each column, the definition level of a value that is not null. */
    private final int[] levelsOfValues;

    private int column;
    private boolean isInList;
    private int repetition;
    private long rows;

    ParquetCells(MessageType schema, ColumnWriteStore store) {
        this.store = store;
        writers = schema.getColumns().stream().map(store::getColumnWriter).toArray(ColumnWriter[]::new);
        levelsOfValues = schema.getColumns().stream()
                .mapToInt(ColumnDescriptor::getMaxDefinitionLevel)
                .toArray();
    }

    long rows() {
        return rows;
    }

    private int definition() {
        return levelsOfValues[column];
    }

    private void advance() {
        if (isInList) {
            repetition = 1;
        } else {
            column++;
        }
    }

    @Override
    public void addNull() {
        writers[column].writeNull(repetition, isInList ? NULL_ITEM : NULL_CELL);
        advance();
    }

    @Override
    public void addInteger(int value) {
        writers[column].write(value, repetition, definition());
        advance();
    }

    @Override
    public void addLong(long value) {
        writers[column].write(value, repetition, definition());
        advance();
    }

    @Override
    public void addThousandths(long value) {
        writers[column].write(value / 1000.0, repetition, definition());
        advance();
    }

    @Override
    public void addDate(int epochDay) {
        addInteger(epochDay);
    }

    @Override
    public void addBytes(byte[] value) {
        writers[column].write(Binary.fromConstantByteArray(value), repetition, definition());
        advance();
    }

    @Override
    public void startList() {
        isInList = true;
    }

    @Override
    public void endList() {
        if (repetition == 0) {
            writers[column].writeNull(0, EMPTY_LIST);
        }
        isInList = false;
        repetition = 0;
        column++;
    }

    @Override
    public void endRow() {
        store.endRecord();
        column = 0;
        rows++;
    }
}
