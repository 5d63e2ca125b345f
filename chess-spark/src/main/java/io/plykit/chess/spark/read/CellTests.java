package io.plykit.chess.spark.read;

import io.plykit.chess.search.rows.ValueType;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.sources.EqualNullSafe;
import org.apache.spark.sql.sources.EqualTo;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.GreaterThan;
import org.apache.spark.sql.sources.GreaterThanOrEqual;
import org.apache.spark.sql.sources.In;
import org.apache.spark.sql.sources.IsNotNull;
import org.apache.spark.sql.sources.IsNull;
import org.apache.spark.sql.sources.LessThan;
import org.apache.spark.sql.sources.LessThanOrEqual;
import org.apache.spark.sql.sources.StringContains;
import org.apache.spark.sql.sources.StringEndsWith;
import org.apache.spark.sql.sources.StringStartsWith;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Spark's simple filters, as tests of a tag's cell, which is UTF-8, an Integer or null. Each method returns null for a
 * filter that it cannot judge exactly as Spark would.
 */
final class CellTests {
    private CellTests() {}

    /** The test that a filter is true, or else that it is false. On a null cell most filters are neither. */
    static @Nullable Predicate<@Nullable Object> being(boolean wanted, Filter filter, ValueType type) {
        if (filter instanceof IsNull) {
            return cell -> (cell == null) == wanted;
        } else if (filter instanceof IsNotNull) {
            return cell -> (cell != null) == wanted;
        } else if (filter instanceof EqualNullSafe same) {
            Predicate<Object> equal = comparing(same.value(), type, order -> order == 0);
            return equal == null ? null : cell -> (cell != null && equal.test(cell)) == wanted;
        }
        Predicate<Object> test = onValue(filter, type);
        return test == null ? null : cell -> cell != null && test.test(cell) == wanted;
    }

    private static @Nullable Predicate<Object> onValue(Filter filter, ValueType type) {
        if (filter instanceof EqualTo equal) {
            return comparing(equal.value(), type, order -> order == 0);
        } else if (filter instanceof GreaterThan greater) {
            return comparing(greater.value(), type, order -> order > 0);
        } else if (filter instanceof GreaterThanOrEqual atLeast) {
            return comparing(atLeast.value(), type, order -> order >= 0);
        } else if (filter instanceof LessThan less) {
            return comparing(less.value(), type, order -> order < 0);
        } else if (filter instanceof LessThanOrEqual atMost) {
            return comparing(atMost.value(), type, order -> order <= 0);
        } else if (filter instanceof In in) {
            return among(in.values(), type);
        } else if (filter instanceof StringStartsWith starts) {
            return onText(starts.value(), UTF8String::startsWith);
        } else if (filter instanceof StringEndsWith ends) {
            return onText(ends.value(), UTF8String::endsWith);
        } else if (filter instanceof StringContains contains) {
            return onText(contains.value(), UTF8String::contains);
        }
        return null;
    }

    private static @Nullable Predicate<Object> comparing(@Nullable Object literal, ValueType type, IntPredicate order) {
        Object value = sparkValue(literal, type);
        if (value instanceof UTF8String text) {
            return cell -> order.test(UTF8String.fromBytes((byte[]) cell).binaryCompare(text));
        } else if (value instanceof Integer number) {
            return cell -> order.test(((Integer) cell).compareTo(number));
        }
        return null;
    }

    private static @Nullable Predicate<Object> among(@Nullable Object[] literals, ValueType type) {
        Set<Object> values = new HashSet<>();
        for (Object literal : literals) {
            Object value = sparkValue(literal, type);
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return cell -> values.contains(cell instanceof byte[] text ? UTF8String.fromBytes(text) : cell);
    }

    private static @Nullable Predicate<Object> onText(String literal, BiPredicate<UTF8String, UTF8String> test) {
        return sparkValue(literal, ValueType.TEXT) instanceof UTF8String part
                ? cell -> test.test(UTF8String.fromBytes((byte[]) cell), part)
                : null;
    }

    /** A filter's constant as Spark holds it, or null if it is null or of another type than the column. */
    private static @Nullable Object sparkValue(@Nullable Object literal, ValueType type) {
        if (type == ValueType.TEXT && literal instanceof String text) {
            // U+FFFD may stand for bytes that the query has, but that are not UTF-8.
            return text.indexOf('\uFFFD') < 0 ? UTF8String.fromString(text) : null;
        } else if (type == ValueType.DATE && literal instanceof LocalDate date) {
            return DateTimeUtils.localDateToDays(date);
        } else if (type == ValueType.DATE && literal instanceof java.sql.Date date) {
            return DateTimeUtils.fromJavaDate(date);
        }
        return type == ValueType.INTEGER && literal instanceof Integer ? literal : null;
    }
}
