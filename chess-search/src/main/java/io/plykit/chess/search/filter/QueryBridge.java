package io.plykit.chess.search.filter;

import io.plykit.chess.search.Query;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets plykit's own modules pass between a {@link Query} and its {@link Criteria}, which the API does not show. */
public final class QueryBridge {
    /** What {@link Query} hands over when it is loaded. */
    public interface Access {
        Criteria criteria(Query query);

        Query query(Criteria criteria);
    }

    private static volatile @Nullable Access access;

    private QueryBridge() {}

    public static void install(Access installed) {
        access = installed;
    }

    public static Criteria criteria(Query query) {
        return Objects.requireNonNull(access).criteria(query);
    }

    public static Query query(Criteria criteria) {
        // This loads the class, if nothing has yet.
        Objects.requireNonNull(Query.all());
        return Objects.requireNonNull(access).query(criteria);
    }
}
