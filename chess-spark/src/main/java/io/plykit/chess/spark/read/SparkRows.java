package io.plykit.chess.spark.read;

import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A table's types and cells, as Spark holds them. It has one row, which each new one overwrites. */
final class SparkRows implements RowSink {
    private final List<Column> columns;

    /** Where each of the table's columns stands in the row. */
    private final int[] places;

    private final @Nullable Object[] cells;
    private final InternalRow row;
    private int column;
    private @Nullable List<@Nullable Object> list;

    /** A row has the cells of the table's columns, and the given ones. Any other is null. */
    SparkRows(StructType schema, Table table, Map<String, @Nullable Object> given) {
        columns = table.columns();
        places = columns.stream()
                .mapToInt(each -> schema.fieldIndex(each.name()))
                .toArray();
        cells = Stream.of(schema.fieldNames()).map(given::get).toArray();
        row = new GenericInternalRow(cells);
    }

    static StructType schemaOf(Table table) {
        var schema = new StructType();
        for (Column column : table.columns()) {
            DataType type = typeOf(column.type());
            schema = schema.add(column.name(), column.isList() ? DataTypes.createArrayType(type) : type);
        }
        return schema;
    }

    private static DataType typeOf(ValueType type) {
        return switch (type) {
            case INTEGER -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
            case DECIMAL -> DataTypes.DoubleType;
            case DATE -> DataTypes.DateType;
            case TEXT -> DataTypes.StringType;
            case BYTES -> DataTypes.BinaryType;
        };
    }

    InternalRow current() {
        return row;
    }

    private void add(@Nullable Object value) {
        if (list == null) {
            cells[places[column++]] = value;
        } else {
            list.add(value);
        }
    }

    @Override
    public void addNull() {
        add(null);
    }

    @Override
    public void addInteger(int value) {
        add(value);
    }

    @Override
    public void addLong(long value) {
        add(value);
    }

    @Override
    public void addThousandths(long value) {
        add(value / 1000.0);
    }

    @Override
    public void addDate(int epochDay) {
        add(epochDay);
    }

    @Override
    public void addBytes(byte[] value) {
        add(columns.get(column).type() == ValueType.TEXT ? UTF8String.fromBytes(value) : value);
    }

    @Override
    public void startList() {
        list = new ArrayList<>();
    }

    @Override
    public void endList() {
        cells[places[column++]] =
                new GenericArrayData(Objects.requireNonNull(list).toArray());
        list = null;
    }

    @Override
    public void endRow() {
        column = 0;
    }
}
