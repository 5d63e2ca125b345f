package io.plykit.chess.search;

import io.plykit.chess.Result;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Speed;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a game must be like, as a tree of tests under and, or and not. Each test is a filter of {@code plykit find}, by
 * the same rules. Ranges include their ends, and a missing tag passes no test. If any test reads moves, a game that
 * cannot be read does not match. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Condition upset = Condition.whiteElo(1, 2300).and(Condition.blackElo(2600, 3000)).and(Condition.result(WHITE_WINS));
 * Condition serious = Condition.not(Condition.event("blitz").or(Condition.event("rapid")));
 * }</pre>
 *
 * A value that no game could have, such as a range that ends before it begins, is a {@link FilterException}.
 */
public final class Condition {
    final Node node;

    /** Equal only for conditions that hold for the same games. */
    final Object key;

    Condition(Node node, Object key) {
        this.node = node;
        this.key = key;
    }

    private static Condition of(String filter, String value) {
        return Query.all().with(filter, value).condition();
    }

    private static Condition inRange(String filter, Object first, Object last) {
        return of(filter, first + ".." + last);
    }

    private static Condition oneOf(String filter, Object[] values) {
        return of(filter, Stream.of(values).map(Object::toString).collect(Collectors.joining(",")));
    }

    /** Returns the condition that both hold. */
    public Condition and(Condition other) {
        return new Condition(new Node.And(List.of(node, other.node)), List.of(key, "and", other.key));
    }

    /** Returns the condition that either holds. */
    public Condition or(Condition other) {
        return new Condition(new Node.Or(List.of(node, other.node)), List.of(key, "or", other.key));
    }

    /** Returns the condition that one does not hold. */
    public static Condition not(Condition condition) {
        List<Node> parts = condition.node.conjuncts();
        Node negated = parts.size() == 1 ? parts.get(0) : condition.node;
        return new Condition(new Node.Not(negated), List.of("not", condition.key));
    }

    /** White or Black has this name, in any spelling and any order of its words. After {@code =}, only that spelling. */
    public static Condition player(String name) {
        return of("player", name);
    }

    /** White has this name. */
    public static Condition white(String name) {
        return of("white", name);
    }

    /** Black has this name. */
    public static Condition black(String name) {
        return of("black", name);
    }

    /** One of the players has this number. */
    public static Condition fideId(long id) {
        return of("fide-id", Long.toString(id));
    }

    /** The event contains a text, whatever the case and accents. */
    public static Condition event(String text) {
        return of("event", text);
    }

    /** A tag, whose name matches in any case, has exactly this value. */
    public static Condition tag(String name, String value) {
        return new Condition(new TagTest(name, new ValueTest.Text(value::equals, false)), List.of("tag", name, value));
    }

    /**
     * A tag is there, and its value passes a test. Several threads call the test, about once for each distinct value
     * in a few thousand games. It must always give the same verdict on a value, since answers are cached.
     */
    public static Condition tag(String name, Predicate<String> test) {
        return new Condition(new TagTest(name, new ValueTest.Text(test, false)), new Object());
    }

    /** Both ratings are in a range. */
    public static Condition elo(int lowest, int highest) {
        return inRange("elo", lowest, highest);
    }

    /** White's rating is in a range. */
    public static Condition whiteElo(int lowest, int highest) {
        return inRange("white-elo", lowest, highest);
    }

    /** Black's rating is in a range. */
    public static Condition blackElo(int lowest, int highest) {
        return inRange("black-elo", lowest, highest);
    }

    /** The game was played from one day to another. If only its month or year is known, all of that must be. */
    public static Condition date(LocalDate first, LocalDate last) {
        return inRange("date", first, last);
    }

    /** The tag {@code ECO} is from one code, such as {@code B20}, to another. */
    public static Condition eco(String first, String last) {
        return inRange("eco", first, last);
    }

    /** The opening's name, worked out from the moves, contains a text or, after {@code =}, is that text. */
    public static Condition opening(String text) {
        return of("opening", text);
    }

    /** The time control is of one of these speeds. */
    public static Condition speed(Speed... speeds) {
        return oneOf("speed", speeds);
    }

    /** The game ended in one of these ways. */
    public static Condition result(Result... results) {
        return oneOf("result", results);
    }

    /** The main line's length is in a range. */
    public static Condition plies(int fewest, int most) {
        return inRange("plies", fewest, most);
    }

    /** The game's number in its file, counted from 1, is in a range. */
    public static Condition number(long first, long last) {
        return inRange("games", first, last == Long.MAX_VALUE ? "" : last);
    }

    /** A move of the main line has a clock. */
    public static Condition hasClocks() {
        return of("has", "clocks");
    }

    /** A move of the main line has an evaluation. */
    public static Condition hasEvaluations() {
        return of("has", "evals");
    }

    /** A comment has prose. */
    public static Condition hasComments() {
        return of("has", "comments");
    }

    /** The game has a variation. */
    public static Condition hasVariations() {
        return of("has", "variations");
    }

    /** A comment contains a text, whatever the case, accents and line breaks. */
    public static Condition comment(String text) {
        return of("comment", text);
    }

    /** A move has a glyph, such as {@code !!} or {@code $14}. */
    public static Condition glyph(String glyph) {
        return of("glyph", glyph);
    }

    /** The main line ends in checkmate. */
    public static Condition checkmate() {
        return of("ending", "checkmate");
    }

    /** The main line ends in stalemate. */
    public static Condition stalemate() {
        return of("ending", "stalemate");
    }

    /** The game's moves cannot be read. */
    public static Condition unreadable() {
        return of("unreadable", "");
    }

    /** The game has such a position. The first of these that must hold gives each match its ply. */
    public static Condition reaches(PositionCondition position) {
        return position.filters.condition();
    }
}
