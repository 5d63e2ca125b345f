package io.plykit.chess.search;

import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Flag;
import io.plykit.chess.search.filter.QueryBridge;
import java.io.UncheckedIOException;

/**
 * Which games to find. It has the filters of {@code plykit find}, under their flags' names and with the same values.
 * Every filter must hold. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Query query = Query.all().with("elo", "2500..").with("material", "KRBvKR").with("either-color");
 * }</pre>
 */
public final class Query {
    private static final Query ALL = new Query(Criteria.NONE);

    static {
        QueryBridge.install(new QueryBridge.Access() {
            @Override
            public Criteria criteria(Query query) {
                return query.criteria;
            }

            @Override
            public Query query(Criteria criteria) {
                return new Query(criteria);
            }
        });
    }

    final Criteria criteria;

    private Query(Criteria criteria) {
        this.criteria = criteria;
    }

    /** Returns the query that every game matches. */
    public static Query all() {
        return ALL;
    }

    /**
     * Returns this query with one more filter, such as {@code not-event} with {@code blitz}.
     *
     * @throws IllegalArgumentException if there is no such filter, it may not be repeated, or the value cannot be read;
     *     the message then shows a right one
     * @throws UncheckedIOException if the value names a file that cannot be read
     */
    public Query with(String filter, String value) {
        return new Query(criteria.with(filter, value));
    }

    /**
     * Returns this query with a filter that takes no value, such as {@code unique}.
     *
     * @throws IllegalArgumentException if there is no such filter, or it needs a value
     */
    public Query with(String filter) {
        Flag flag = Flag.named(filter);
        if (flag != null && !flag.isSwitch()) {
            throw new FilterException(filter, "needs a value, such as " + flag.example());
        }
        return with(filter, "");
    }
}
