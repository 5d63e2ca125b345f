package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.search.cleaning.Cleaner;
import io.plykit.chess.search.cleaning.CleaningRules;
import io.plykit.chess.search.cleaning.CleaningRules.Annotation;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What to take out of games, or add to them. Unless it is {@link #tidy}, all other bytes of a game stay as they are.
 * Cleaning a game twice changes nothing more. A cleaning is immutable, and threads may share it.
 *
 * <pre>{@code
 * Cleaning forPupils = Cleaning.none().withStripped("evals,clocks").withKeptTags("seven").tidy();
 * byte[] clean = forPupils.apply(text).orElse(text);
 * }</pre>
 */
public final class Cleaning {
    private static final Cleaning NONE = new Cleaning(CleaningRules.NONE);
    private static final List<String> SEVEN = List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");

    final CleaningRules rules;

    private Cleaning(CleaningRules rules) {
        this.rules = rules;
    }

    /** Returns the cleaning that changes nothing. */
    public static Cleaning none() {
        return NONE;
    }

    /**
     * Also leaves out any of {@code comments}, {@code variations}, {@code glyphs}, {@code clocks} and {@code evals},
     * named with commas between them. The last two take engines' notes too, and keep prose.
     *
     * @throws IllegalArgumentException for any other name
     */
    public Cleaning withStripped(String kinds) {
        var stripped = EnumSet.noneOf(Annotation.class);
        stripped.addAll(rules.stripped());
        for (String kind : words(kinds)) {
            stripped.add(Arrays.stream(Annotation.values())
                    .filter(known -> known.name().equalsIgnoreCase(kind))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "'" + kind + "' is none of comments, variations, glyphs, clocks and evals")));
        }
        return new Cleaning(
                new CleaningRules(stripped, rules.keptTags(), rules.maxPlies(), rules.addsOpening(), rules.tidies()));
    }

    /**
     * Keeps only these tags, named with commas between them, those of earlier calls, and those that set up the start.
     * {@code seven} stands for the standard's roster.
     *
     * @throws IllegalArgumentException if one is no tag's name
     */
    public Cleaning withKeptTags(String names) {
        var kept = new ArrayList<>(Objects.requireNonNullElse(rules.keptTags(), List.<String>of()));
        for (String name : words(names)) {
            if (!name.matches("[\\w-]+")) {
                throw new IllegalArgumentException("'" + name + "' is no tag's name");
            }
            kept.addAll(name.equalsIgnoreCase("seven") ? SEVEN : List.of(name));
        }
        return new Cleaning(
                new CleaningRules(rules.stripped(), kept, rules.maxPlies(), rules.addsOpening(), rules.tidies()));
    }

    private static List<String> words(String list) {
        return Arrays.stream(list.split(",", -1)).map(String::strip).toList();
    }

    /**
     * Ends the main line and each variation so many plies after the game's start. The game keeps its result.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Cleaning withMaxPlies(int plies) {
        if (plies < 0) {
            throw new IllegalArgumentException("a game cannot be cut to " + plies + " plies");
        }
        return new Cleaning(
                new CleaningRules(rules.stripped(), rules.keptTags(), plies, rules.addsOpening(), rules.tidies()));
    }

    /** Fills in the tags {@code ECO} and {@code Opening} from the moves, where they are missing, empty or {@code ?}. */
    public Cleaning withOpening() {
        return new Cleaning(
                new CleaningRules(rules.stripped(), rules.keptTags(), rules.maxPlies(), true, rules.tidies()));
    }

    /** Writes each game anew, in the PGN standard's export format. Names and comments keep their encoding. */
    public Cleaning tidy() {
        return new Cleaning(
                new CleaningRules(rules.stripped(), rules.keptTags(), rules.maxPlies(), rules.addsOpening(), true));
    }

    /** Returns whether this cleaning changes nothing in any game. */
    public boolean isNone() {
        return rules.equals(CleaningRules.NONE);
    }

    /** Cleans the text of one game in UTF-8, and returns nothing if the game is unreadable. */
    public Optional<byte[]> apply(byte[] game) {
        return apply(game, UTF_8);
    }

    /** Cleans a game in an encoding that agrees with ASCII. The encoding matters only for an opening's name. */
    public Optional<byte[]> apply(byte[] game, Charset charset) {
        return Optional.ofNullable(new Cleaner(rules, charset).clean(game));
    }
}
