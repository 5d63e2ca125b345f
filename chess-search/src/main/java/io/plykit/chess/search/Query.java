package io.plykit.chess.search;

import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Flag;
import io.plykit.chess.search.filter.Order;
import io.plykit.chess.search.flags.Filters;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Which games to find, and in which order. Every filter and every condition must hold. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Query typed = Query.where(Condition.player("Carlsen").and(Condition.elo(2500, 3000))).sortedBy(Order.NEWEST);
 * Query named = Query.all().with("elo", "2500..").with("material", "KRBvKR").with("either-color");
 * }</pre>
 */
public final class Query {
    private static final Query ALL = new Query(Filters.NONE, List.of());

    final Filters filters;

    /** Equal only for queries with the same answer. */
    final List<Object> key;

    private Query(Filters filters, List<Object> key) {
        this.filters = filters;
        this.key = key;
    }

    private Query and(Filters more, Object part) {
        var longer = new ArrayList<>(key);
        longer.add(part);
        return new Query(more, longer);
    }

    /** Returns the query that every game matches. */
    public static Query all() {
        return ALL;
    }

    /** Returns the query for the games that meet a condition. */
    public static Query where(Condition condition) {
        return ALL.and(condition);
    }

    /** Returns this query with one more condition. */
    public Query and(Condition condition) {
        return and(filters.with(condition.node), condition.key);
    }

    /**
     * Returns this query with one more filter of {@code plykit find}, such as {@code not-event} with {@code blitz}. It
     * reads no file, so a request's parameters can be passed on to it.
     *
     * @throws FilterException if there is no such {@link Flag}, it may not be repeated, or the value cannot be read; the
     *     message then shows a right one
     */
    public Query with(String filter, String value) {
        return and(filters.with(filter, value), List.of(filter, value));
    }

    /**
     * Returns this query with a filter that takes no value, such as {@code unique}.
     *
     * @throws FilterException if there is no such filter, or it needs a value
     */
    public Query with(String filter) {
        Flag.named(filter).filter(flag -> !flag.isSwitch()).ifPresent(flag -> {
            throw new FilterException(filter, "needs a value, such as " + flag.example());
        });
        return with(filter, "");
    }

    /**
     * Returns this query with a filter that {@linkplain Flag#readsFile reads a file}, such as {@code games-from}.
     *
     * @throws FilterException if the file has something else than the filter takes; the message quotes it
     */
    public Query withFile(String filter, Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FilterException(filter, "needs a file, and " + file + " is a folder");
        }
        try (InputStream contents = Files.newInputStream(file)) {
            return withFile(filter, file.toString(), contents);
        }
    }

    /** Likewise, given the file's contents and a name for messages. The stream stays open. */
    public Query withFile(String filter, String file, InputStream contents) throws IOException {
        return and(filters.withFile(filter, file, contents), new Object());
    }

    /** Returns this query with its matches sorted. */
    public Query sortedBy(Order order) {
        return with("sort", order.toString());
    }

    /** Returns this query for only so many matches, at least 1. */
    public Query limit(long matches) {
        return with("limit", Long.toString(matches));
    }

    /** Returns this query for so many matches, drawn evenly. The same seed draws the same games. */
    public Query sample(long matches, long seed) {
        return with("sample", Long.toString(matches)).with("seed", Long.toString(seed));
    }

    /** Returns this query for only the first of the copies of each game. */
    public Query unique() {
        return with("unique");
    }

    /**
     * Returns this query, after doing now what each search does first.
     *
     * @throws FilterException if its filters do not go together
     */
    public Query check() {
        request();
        return this;
    }

    /** Returns whether its matches have a {@linkplain GameSummary#ply ply}, because it asks for a position. */
    public boolean givesPlies() {
        return request().position() != null;
    }

    /** Returns what it asks of each game, without its order, sample, limit and dropping of duplicates. */
    public Condition condition() {
        return new Condition(request().condition(), key);
    }

    /** Equal only for queries with the same matches, in whatever order. */
    List<Object> keyWithoutOrder() {
        return key.stream()
                .filter(part -> !(part instanceof List<?> flag && flag.indexOf("sort") == 0))
                .toList();
    }

    Request request() {
        return filters.toRequest();
    }
}
