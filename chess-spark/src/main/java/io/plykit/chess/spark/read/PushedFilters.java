package io.plykit.chess.spark.read;

import io.plykit.chess.search.Condition;
import io.plykit.chess.search.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.StructFilters;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.sources.And;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.Not;
import org.apache.spark.sql.sources.Or;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.OptionConverters;

/** Applies the filters that Spark pushes down. Spark's own expressions judge each cell, so they mean what they do in SQL. */
final class PushedFilters {
    private PushedFilters() {}

    /** A filter as a condition of the search, if all its columns can be tested before a game is decoded. */
    static Optional<Condition> asCondition(Filter filter, Table table) {
        return being(true, filter, table);
    }

    /** The condition that a filter is true, or else false. On a null it may be neither, so "not" goes to the leaves. */
    private static Optional<Condition> being(boolean value, Filter filter, Table table) {
        if (filter instanceof Not not) {
            return being(!value, not.child(), table);
        } else if (filter instanceof And and) {
            return joined(value, being(value, and.left(), table), being(value, and.right(), table));
        } else if (filter instanceof Or or) {
            return joined(!value, being(value, or.left(), table), being(value, or.right(), table));
        }
        StructType schema = SparkRows.schemaOf(table);
        String[] names = filter.references();
        if (names.length != 1 || !List.of(schema.fieldNames()).contains(names[0])) {
            return Optional.empty();
        }
        return bound(value ? filter : new Not(filter), new StructType().add(schema.apply(names[0])))
                .flatMap(test -> table.conditionOn(
                        names[0], cell -> holds(test, new Object[] {CatalystTypeConverters.convertToCatalyst(cell)})));
    }

    private static Optional<Condition> joined(boolean needsBoth, Optional<Condition> left, Optional<Condition> right) {
        return left.flatMap(first -> right.map(needsBoth ? first::and : first::or));
    }

    /** Whether a filter may be true of a file's rows, to judge by the folders that it is in. */
    static boolean mayHoldIn(GameFile file, Filter filter, StructType folderColumns) {
        Map<String, @Nullable Object> cells = FolderColumns.cellsOf(file, folderColumns);
        if (!cells.keySet().containsAll(List.of(filter.references()))) {
            return true;
        }
        Object[] row = Stream.of(folderColumns.fieldNames()).map(cells::get).toArray();
        return bound(filter, folderColumns).map(test -> holds(test, row)).orElse(true);
    }

    /** A filter as a test of rows that have all its columns, if Spark can make one. */
    private static Optional<Expression> bound(Filter filter, StructType row) {
        // U+FFFD may stand for bytes that the query has, but that are not UTF-8.
        if (filter.toString().indexOf('\uFFFD') >= 0) {
            return Optional.empty();
        }
        Option<Expression> test = StructFilters.filterToExpression(
                filter,
                name -> Option.apply(
                        new BoundReference(row.fieldIndex(name), row.apply(name).dataType(), true)));
        return OptionConverters.toJava(test).filter(Expression::resolved);
    }

    private static boolean holds(Expression test, @Nullable Object[] cells) {
        return Boolean.TRUE.equals(test.eval(new GenericInternalRow(cells)));
    }
}
