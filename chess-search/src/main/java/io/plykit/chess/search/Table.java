package io.plykit.chess.search;

import io.plykit.chess.Result;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.rows.Field;
import io.plykit.chess.search.rows.RowLayout;
import io.plykit.chess.search.rows.TableColumn;
import io.plykit.chess.search.rows.TagValues;
import io.plykit.chess.search.table.Column;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which rows each match gives, and their columns, as {@code plykit export} has them. {@link Search#rows} and
 * {@link Search#writeRows} make the rows. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Table positions = Table.ofPlies().withColumns(List.of("fen", "uci")).withPlyRange("10..").withDistinctPositions();
 * }</pre>
 *
 * What chooses among plies is a {@link FilterException} on a table of games.
 */
public final class Table {
    final RowLayout layout;

    private Table(RowLayout layout) {
        this.layout = layout;
    }

    /** Returns the table with a row for each game, and the default columns. */
    public static Table ofGames() {
        return new Table(RowLayout.withDefaultColumns(false));
    }

    /** Returns the table with a row for each ply of the main line, and the default columns. */
    public static Table ofPlies() {
        return new Table(RowLayout.withDefaultColumns(true));
    }

    /** Returns the names in a list such as {@code White, Black}. */
    public static List<String> namesIn(String list) {
        return List.of(list.strip().split("\\s*,\\s*", -1));
    }

    /**
     * Returns the same rows with these columns, in this order. Only what they need is decoded.
     *
     * @throws IllegalArgumentException if a name comes twice, or is no column of such a row; it then names the nearest
     */
    public Table withColumns(List<String> names) {
        return new Table(layout.withColumns(names));
    }

    /** Returns only the rows whose {@code ply} is in a range such as {@code 10..40}. Plies count from 0. */
    public Table withPlyRange(String range) {
        return new Table(layout.withPlyRange(range));
    }

    /** Returns only the row of the move that was played where the query's position filters first hold. */
    public Table withOnlyPlyAtMatch() {
        return new Table(layout.with(RowLayout.Option.AT_MATCH));
    }

    /** Returns only the first row of each position. The counters of moves are no part of a position. */
    public Table withDistinctPositions() {
        return new Table(layout.with(RowLayout.Option.DISTINCT));
    }

    /** Returns a table that has U+FFFD for a byte that does not fit the search's encoding, and does not fail there. */
    public Table withLossyText() {
        return new Table(layout.with(RowLayout.Option.LOSSY));
    }

    /** Likewise, but only in the column {@code pgn}. */
    public Table withLossyPgn() {
        return new Table(layout.with(RowLayout.Option.LOSSY_PGN));
    }

    /** Returns its columns. */
    public List<Column> columns() {
        return List.copyOf(layout.columns());
    }

    /**
     * Returns this table, after doing now what each search does first.
     *
     * @throws FilterException if it does not go with the query, or the query's filters do not go together
     */
    public Table check(Query query) {
        if (!query.givesPlies() && layout.has(RowLayout.Option.AT_MATCH)) {
            throw new FilterException("at-match", "needs --fen, --moves, --pieces, --material or --where");
        }
        return this;
    }

    /**
     * Returns the condition that a game's cell in a column passes a test, if that can be told before the rest of its row
     * is decoded. A game whose text does not fit the encoding passes too, so that its row reports the fault.
     *
     * @param test is given a {@link String}, an {@link Integer}, a {@link java.time.LocalDate} or null, by several
     *     threads, about once for each distinct value in a few thousand games
     */
    public Optional<Condition> conditionOn(String column, Predicate<@Nullable Object> test) {
        return layout.columns().stream()
                .filter(each -> each.name().equals(column))
                .filter(each -> each.field() == Field.TAG || each.field() == Field.RESULT)
                .findFirst()
                .map(found -> found.field() == Field.TAG ? onTag(found, test) : onResult(test));
    }

    private static Condition onTag(TableColumn tag, Predicate<@Nullable Object> test) {
        Predicate<String> passes = text -> text.indexOf('\uFFFD') >= 0 || test.test(TagValues.cellOf(tag, text));
        return test.test(null)
                ? Condition.not(Condition.tag(tag.name(), passes.negate()))
                : Condition.tag(tag.name(), passes);
    }

    private static Condition onResult(Predicate<@Nullable Object> test) {
        Set<Result> results = Stream.of(Result.values())
                .filter(result -> test.test(result.toString()))
                .collect(Collectors.toUnmodifiableSet());
        return new Condition(new GameTest.ResultIn(results), results);
    }
}
