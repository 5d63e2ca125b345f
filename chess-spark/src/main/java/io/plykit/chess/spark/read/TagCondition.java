package io.plykit.chess.spark.read;

import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.rows.Column;
import io.plykit.chess.search.rows.Decoding;
import io.plykit.chess.search.rows.Field;
import io.plykit.chess.search.rows.Table;
import io.plykit.chess.search.rows.TagValues;
import java.io.IOException;
import java.util.function.Predicate;
import org.apache.spark.sql.sources.And;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.Not;
import org.apache.spark.sql.sources.Or;
import org.jspecify.annotations.Nullable;

/**
 * A condition of SQL's on tags, which is tried before anything else of a game is decoded. As in SQL it may be true, false
 * or unknown, so the games for which its negation is true are not simply all the others.
 */
abstract class TagCondition {
    interface Test {
        boolean holds(int match) throws IOException;
    }

    /** Tells for which of some matches the condition is true. */
    abstract Test on(Matches matches, Decoding decoding) throws IOException;

    /** Returns null unless the filter tests only tags of this table, in ways that are known here. */
    static @Nullable TagCondition of(Filter filter, Table table) {
        return being(true, filter, table);
    }

    /** The condition that a filter has this value, and is not unknown. */
    private static @Nullable TagCondition being(boolean value, Filter filter, Table table) {
        if (filter instanceof Not not) {
            return being(!value, not.child(), table);
        } else if (filter instanceof And and) {
            return joined(value, being(value, and.left(), table), being(value, and.right(), table));
        } else if (filter instanceof Or or) {
            return joined(!value, being(value, or.left(), table), being(value, or.right(), table));
        }
        Column tag = onlyTag(filter, table);
        Predicate<@Nullable Object> test = tag == null ? null : CellTests.being(value, filter, tag.type());
        return tag == null || test == null ? null : onTag(tag, test);
    }

    private static @Nullable Column onlyTag(Filter filter, Table table) {
        String[] names = filter.references();
        return table.columns().stream()
                .filter(column -> column.field() == Field.TAG
                        && names.length == 1
                        && column.name().equals(names[0]))
                .findFirst()
                .orElse(null);
    }

    private static TagCondition onTag(Column tag, Predicate<@Nullable Object> test) {
        return new TagCondition() {
            @Override
            Test on(Matches matches, Decoding decoding) throws IOException {
                TagValues<?> values = TagValues.of(tag, matches, decoding);
                return match -> test.test(values.of(match));
            }
        };
    }

    private static @Nullable TagCondition joined(
            boolean needsBoth, @Nullable TagCondition left, @Nullable TagCondition right) {
        if (left == null || right == null) {
            return null;
        }
        return new TagCondition() {
            @Override
            Test on(Matches matches, Decoding decoding) throws IOException {
                Test first = left.on(matches, decoding);
                Test second = right.on(matches, decoding);
                return needsBoth
                        ? match -> first.holds(match) && second.holds(match)
                        : match -> first.holds(match) || second.holds(match);
            }
        };
    }

    /** The matches for which it is true. They all come from one file. */
    final Matches keep(Matches matches, Decoding decoding) throws IOException {
        if (matches.size() == 0) {
            return matches;
        }
        Test test = on(matches, decoding);
        var kept = new Matches(matches.batch(), matches.diagnostics());
        for (int match = 0; match < matches.size(); match++) {
            if (test.holds(match)) {
                kept.add(matches.game(match), matches.place(match));
            }
        }
        return kept;
    }
}
