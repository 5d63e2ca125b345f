package io.plykit.chess.spark.read;

import org.apache.spark.sql.catalyst.StructFilters;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Has Spark itself judge the filters that it pushes down, so that they mean just what they do in SQL. */
final class SparkFilters {
    private SparkFilters() {}

    /** A filter as a test of rows that have all its columns, or null if Spark cannot make one. */
    static @Nullable Expression bind(Filter filter, StructType row) {
        // U+FFFD may stand for bytes that the query has, but that are not UTF-8.
        if (filter.toString().indexOf('\uFFFD') >= 0) {
            return null;
        }
        Option<Expression> test = StructFilters.filterToExpression(
                filter,
                name -> Option.apply(
                        new BoundReference(row.fieldIndex(name), row.apply(name).dataType(), true)));
        return test.isDefined() && test.get().resolved() ? test.get() : null;
    }

    /** Whether the test is true of these cells, and neither false nor unknown. */
    static boolean holds(Expression test, @Nullable Object[] cells) {
        return Boolean.TRUE.equals(test.eval(new GenericInternalRow(cells)));
    }
}
