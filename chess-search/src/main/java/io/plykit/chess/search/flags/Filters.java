package io.plykit.chess.search.flags;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.pgn.visitor.Glyphs;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.PlyTest;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Reaches.Option;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.filter.Flag;
import io.plykit.chess.search.filter.Order;
import io.plykit.chess.search.where.ExpressionException;
import io.plykit.chess.search.where.ExpressionParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Filters as they were given by name, each already read. Some qualify others, in any order, so they become one
 * {@link Request} only when all are there. It is immutable.
 */
public final class Filters {
    public static final Filters NONE = new Filters();

    private final Set<String> names = new HashSet<>();
    private final List<Node> conditions = new ArrayList<>();
    private final List<ResultFlag> results = new ArrayList<>();
    private final List<PlyTest> plyTests = new ArrayList<>();
    private final List<PositionPattern> materials = new ArrayList<>();
    private final List<PlyTest> excluded = new ArrayList<>();
    private final Set<Option> options = EnumSet.noneOf(Option.class);
    private final Map<Flag, Long> numbers = new EnumMap<>(Flag.class);
    private @Nullable Order order;

    private Filters() {}

    private Filters(Filters other) {
        names.addAll(other.names);
        conditions.addAll(other.conditions);
        results.addAll(other.results);
        plyTests.addAll(other.plyTests);
        materials.addAll(other.materials);
        excluded.addAll(other.excluded);
        options.addAll(other.options);
        numbers.putAll(other.numbers);
        order = other.order;
    }

    /** Adds a condition. */
    public Filters with(Node condition) {
        var more = new Filters(this);
        more.conditions.add(condition);
        return more;
    }

    /** Adds a flag, such as {@code not-event} with {@code blitz}, or throws {@link FilterException}. It reads no file. */
    public Filters with(String name, String value) {
        Flag flag = flagNamed(name);
        if (flag.readsFile()) {
            throw new FilterException(name, "reads a file, so a program must give it by Query.withFile");
        }
        try {
            if (flag.isSwitch() && !Words.isOn(value.strip())) {
                return this;
            }
            var more = new Filters(this);
            more.names.add(name);
            boolean keepsSpace = flag == Flag.TAG || flag == Flag.EVENT || flag == Flag.COMMENT || flag == Flag.WHERE;
            more.add(flag, name, keepsSpace ? value : value.strip());
            return more;
        } catch (ExpressionException e) {
            throw FilterException.at(name, value, e.offset(), String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            throw FilterException.ofValue(name, value, String.valueOf(e.getMessage()), flag.example());
        }
    }

    /** Adds a flag whose value is a file. */
    public Filters withFile(String name, String file, InputStream contents) throws IOException {
        Flag flag = flagNamed(name);
        if (!flag.readsFile()) {
            throw new FilterException(name, "takes no file");
        }
        try {
            return with(
                    orTwin(name, NumberLists.read(file, new BufferedReader(new InputStreamReader(contents, UTF_8)))));
        } catch (IllegalArgumentException e) {
            throw FilterException.ofValue(name, file, String.valueOf(e.getMessage()), flag.example());
        }
    }

    private Flag flagNamed(String name) {
        Flag flag = Flag.named(name).orElseThrow(() -> new FilterException(name, "is no filter"));
        if (names.contains(name) && !flag.isRepeatable() && !name.startsWith(Flag.TWIN)) {
            String hint = "; list the values with commas, as in --" + name + " " + flag.example();
            throw new FilterException(name, "may be given only once" + (flag.hasTwin() ? hint : ""));
        }
        return flag;
    }

    private void add(Flag flag, String name, String value) {
        switch (flag) {
            case RESULT -> results.add(ResultFlag.read(name, value));
            case FEN -> plyTests.add(PositionText.placement(value));
            case MOVES -> plyTests.add(PlyTest.Placement.after(PositionText.game(value)));
            case PIECES -> plyTests.add(new PlyTest.Pieces(PositionText.pieces(value)));
            case MATERIAL -> materials.add(PositionText.material(value));
            case WHERE ->
                (name.startsWith(Flag.TWIN) ? excluded : plyTests)
                        .add(new PlyTest.Where(ExpressionParser.parse(value)));
            case EITHER_COLOR -> options.add(Option.EITHER_COLOR);
            case EXACT -> options.add(Option.EXACT);
            case APART -> options.add(Option.APART);
            case VARIATIONS -> options.add(Option.VARIATIONS);
            case AT -> {
                Words.oneOf(value, List.of("end"));
                options.add(Option.AT_END);
            }
            case STABLE, SAMPLE, LIMIT -> numbers.put(flag, Words.atLeastOne(value));
            case SEED -> numbers.put(flag, Words.signed(value));
            case SORT -> order = Words.oneOf(value, List.of(Order.values()));
            case UNIQUE -> {}
            default -> conditions.add(orTwin(name, conditionOf(flag, name, value)));
        }
    }

    private static Node conditionOf(Flag flag, String name, String value) {
        return switch (flag) {
            case PLAYER -> TagFlags.name(name, value, TagTest.PLAYERS);
            case WHITE -> TagFlags.name(name, value, List.of("White"));
            case BLACK -> TagFlags.name(name, value, List.of("Black"));
            case FIDE_ID -> TagFlags.fideId(value);
            case EVENT -> TagFlags.event(value);
            case TAG -> TagFlags.tag(value);
            case ELO -> TagFlags.rating(value, TagTest.RATINGS);
            case WHITE_ELO -> TagFlags.rating(value, List.of("WhiteElo"));
            case BLACK_ELO -> TagFlags.rating(value, List.of("BlackElo"));
            case DATE -> TagFlags.date(value);
            case ECO -> TagFlags.eco(value);
            case OPENING -> GameTest.OpeningIn.named(value);
            case SPEED -> TagFlags.speed(value);
            case PLIES -> new GameTest.PliesIn(Ranges.ofNumbers(value));
            case HAS -> has(value);
            case ENDING ->
                new GameTest.EndsIn(
                        Words.oneOf(value, List.of("checkmate", "stalemate")).equals("checkmate"));
            case COMMENT -> new GameTest.CommentContains(Words.someText(value));
            case GLYPH -> new GameTest.HasGlyph(glyph(value));
            case UNREADABLE -> new GameTest.Unreadable();
            case GAMES -> NumberLists.typed(value);
            default -> throw new IllegalStateException(flag + " is no condition by itself");
        };
    }

    private static Node has(String value) {
        return switch (Words.oneOf(value, List.of("clocks", "evals", "comments", "variations"))) {
            case "clocks" -> new GameTest.HasClocks();
            case "evals" -> new GameTest.HasEvaluations();
            case "comments" -> new GameTest.HasProse();
            default -> new GameTest.HasVariations();
        };
    }

    private static int glyph(String value) {
        byte[] symbol = (value.matches("\\d+") ? "$" + value : value).getBytes(UTF_8);
        int number = Glyphs.number(symbol, 0, symbol.length);
        if (number == Glyphs.UNKNOWN) {
            throw new IllegalArgumentException("it takes a symbol such as !?, +- or =, or a number such as $14");
        }
        return number;
    }

    private static Node orTwin(String name, Node condition) {
        return name.startsWith(Flag.TWIN) ? new Node.Not(condition) : condition;
    }

    /** Whether variations are searched, which the explorer must know even if no position is given. */
    public boolean searchesVariations() {
        return options.contains(Option.VARIATIONS);
    }

    /** Joins them, or throws {@link FilterException} if one would have no effect for lack of another. */
    public Request toRequest() {
        var tests = new ArrayList<>(plyTests);
        long stable = numbers.getOrDefault(Flag.STABLE, (long) PlyTest.Material.USUAL_STABLE);
        materials.forEach(material -> tests.add(new PlyTest.Material(material, stable)));
        requireEffect(!tests.isEmpty() || !excluded.isEmpty());

        var all = new ArrayList<Node>(tests.isEmpty() ? List.of() : List.of(new Reaches(tests, options)));
        all.addAll(conditions);
        var keep = new SortAndLimit(
                names.contains(Flag.UNIQUE.toString()),
                numbers.getOrDefault(Flag.SAMPLE, SortAndLimit.ALL),
                numbers.getOrDefault(Flag.SEED, 0L),
                order,
                numbers.getOrDefault(Flag.LIMIT, SortAndLimit.ALL));
        TagTest player = new Request(new Node.And(all), keep).namedPlayer();
        results.forEach(result -> all.add(orTwin(result.name(), result.toCondition(player))));
        excluded.forEach(test -> all.add(new Node.Not(new Reaches(List.of(test), options))));
        return new Request(new Node.And(all), keep);
    }

    private void requireEffect(boolean hasPosition) {
        String positionFilters = "--fen, --moves, --pieces, --material or --where";
        if (numbers.containsKey(Flag.STABLE) && materials.isEmpty()) {
            throw new FilterException("stable", "needs --material, as in --material KRBvKR --stable 4");
        } else if (numbers.containsKey(Flag.SEED) && !numbers.containsKey(Flag.SAMPLE)) {
            throw new FilterException("seed", "needs --sample, as in --sample 1000 --seed 7");
        } else if (options.contains(Option.EITHER_COLOR) && !hasPosition) {
            throw new FilterException(
                    "either-color", "mirrors " + positionFilters + ", as in --material KQvKR --either-color");
        } else if (options.contains(Option.AT_END) && !hasPosition) {
            throw new FilterException("at", "needs " + positionFilters + ", as in --material KQvKR --at end");
        }
    }
}
