package io.plykit.chess.export.writing;

import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BINARY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.DOUBLE;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;

import io.plykit.chess.search.rows.Column;
import io.plykit.chess.search.rows.Table;
import io.plykit.chess.search.rows.ValueType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** A table's columns in Parquet's types. Each may be null, and so may each item of a list. */
final class ParquetSchema {
    private ParquetSchema() {}

    static MessageType of(Table table) {
        return new MessageType(
                "rows", table.columns().stream().map(ParquetSchema::of).toList());
    }

    private static Type of(Column column) {
        return column.isList()
                ? Types.optionalList().element(single(column.type(), "element")).named(column.name())
                : single(column.type(), column.name());
    }

    private static Type single(ValueType type, String name) {
        var builder = switch (type) {
            case INTEGER -> Types.optional(INT32);
            case LONG -> Types.optional(INT64);
            case SECONDS -> Types.optional(DOUBLE);
            case DATE -> Types.optional(INT32).as(LogicalTypeAnnotation.dateType());
            case TEXT -> Types.optional(BINARY).as(LogicalTypeAnnotation.stringType());
            case BYTES -> Types.optional(BINARY);
        };
        return builder.named(name);
    }
}
