package io.plykit.chess.export.writing;

import io.plykit.chess.search.table.RowSink;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.ListVector;

/** Puts cells into the empty vectors of one record batch. A place that is given no value stays null. */
final class ArrowCells implements RowSink {
    private final VectorSchemaRoot batch;
    private final FieldVector[] columns;
    private int row;
    private int column;

    /** Where the next value goes: a column and the row, or the items of a list and a place among them. */
    private FieldVector vector;

    private int place;
    private int listStart = -1;

    ArrowCells(VectorSchemaRoot batch) {
        this.batch = batch;
        columns = batch.getFieldVectors().toArray(new FieldVector[0]);
        vector = columns[0];
    }

    private void advance() {
        if (listStart >= 0) {
            place++;
        } else if (++column < columns.length) {
            vector = columns[column];
        }
    }

    @Override
    public void addNull() {
        advance();
    }

    @Override
    public void addInteger(int value) {
        ((IntVector) vector).setSafe(place, value);
        advance();
    }

    @Override
    public void addLong(long value) {
        ((BigIntVector) vector).setSafe(place, value);
        advance();
    }

    @Override
    public void addThousandths(long value) {
        ((Float8Vector) vector).setSafe(place, value / 1000.0);
        advance();
    }

    @Override
    public void addDate(int epochDay) {
        ((DateDayVector) vector).setSafe(place, epochDay);
        advance();
    }

    @Override
    public void addBytes(byte[] value) {
        ((BaseVariableWidthVector) vector).setSafe(place, value);
        advance();
    }

    @Override
    public void startList() {
        var lists = (ListVector) vector;
        listStart = lists.startNewValue(row);
        place = listStart;
        vector = lists.getDataVector();
    }

    @Override
    public void endList() {
        ((ListVector) columns[column]).endValue(row, place - listStart);
        listStart = -1;
        place = row;
        advance();
    }

    @Override
    public void endRow() {
        place = ++row;
        column = 0;
        vector = columns[0];
    }

    void finish() {
        batch.setRowCount(row);
    }
}
