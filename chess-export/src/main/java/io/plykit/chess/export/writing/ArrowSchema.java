package io.plykit.chess.export.writing;

import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.ValueType;
import java.util.List;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** A table's columns in Arrow's types: those that Arrow gives to the same table when it reads it from Parquet. */
final class ArrowSchema {
    private ArrowSchema() {}

    static Schema of(List<Column> columns) {
        return new Schema(columns.stream().map(ArrowSchema::of).toList());
    }

    private static Field of(Column column) {
        ArrowType type = typeOf(column.type());
        if (column.isList()) {
            return new Field(
                    column.name(),
                    FieldType.nullable(ArrowType.List.INSTANCE),
                    List.of(Field.nullable("element", type)));
        }
        return column.isNeverNull() ? Field.notNullable(column.name(), type) : Field.nullable(column.name(), type);
    }

    private static ArrowType typeOf(ValueType type) {
        return switch (type) {
            case INTEGER -> new ArrowType.Int(Integer.SIZE, /* isSigned= */ true);
            case LONG -> new ArrowType.Int(Long.SIZE, /* isSigned= */ true);
            case DECIMAL -> new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE);
            case DATE -> new ArrowType.Date(DateUnit.DAY);
            case TEXT -> ArrowType.Utf8.INSTANCE;
            case BYTES -> ArrowType.Binary.INSTANCE;
        };
    }
}
