package io.plykit.chess.export.writing;

import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BINARY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.DOUBLE;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;

import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.ValueType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/** A table's columns in Parquet's types. */
final class ParquetSchema {
    private ParquetSchema() {}

    static MessageType of(Table table) {
        return new MessageType(
                "rows", table.columns().stream().map(ParquetSchema::of).toList());
    }

    private static Type of(Column column) {
        return column.isList()
                ? Types.optionalList()
                        .element(single(column.type(), Repetition.OPTIONAL, "element"))
                        .named(column.name())
                : single(
                        column.type(), column.isNeverNull() ? Repetition.REQUIRED : Repetition.OPTIONAL, column.name());
    }

    private static Type single(ValueType type, Repetition repetition, String name) {
        var builder = switch (type) {
            case INTEGER -> Types.primitive(INT32, repetition);
            case LONG -> Types.primitive(INT64, repetition);
            case DECIMAL -> Types.primitive(DOUBLE, repetition);
            case DATE -> Types.primitive(INT32, repetition).as(LogicalTypeAnnotation.dateType());
            case TEXT -> Types.primitive(BINARY, repetition).as(LogicalTypeAnnotation.stringType());
            case BYTES -> Types.primitive(BINARY, repetition);
        };
        return builder.named(name);
    }
}
