package io.plykit.chess.search;

import io.plykit.chess.search.SearchRunner.Answer;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.SegmentWork;
import io.plykit.chess.search.stats.Tallies;
import io.plykit.chess.search.stats.Tally;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The games that share their values of a {@link Grouping}'s keys. The figures are for the player whom a filter or the key
 * {@code player} names, and otherwise for White. It is immutable.
 */
public final class Group {
    private final Grouping grouping;
    private final Tally group;

    private Group(Grouping grouping, Tally group) {
        this.grouping = grouping;
        this.group = group;
    }

    /** The groups of each grouping. */
    static Answer<List<List<Group>>> read(Scan scan, Request request, List<Grouping> groupings) throws IOException {
        var tallies = new Tallies(groupings.stream().map(Grouping::keys).toList(), request, scan.charset());
        Reaches position = request.position();
        // A match's place says whether it was found mirrored.
        boolean needsPlaces = position != null && position.has(Reaches.Option.EITHER_COLOR);
        Scan.Work<List<List<Tally>>> work = needsPlaces ? tallies::read : SegmentWork.withoutPlaces(tallies::read);
        Scan.Outcome outcome = scan.run(request, work, tallies::add);
        var all = new ArrayList<List<Group>>();
        for (Grouping grouping : groupings) {
            all.add(tallies.sorted(all.size(), grouping.minGames).stream()
                    .map(group -> new Group(grouping, group))
                    .toList());
        }
        return new Answer<>(List.copyOf(all), outcome.notes());
    }

    /** Returns its value of the key with this index, unless the games lack one. */
    public Optional<String> key(int index) {
        return Optional.ofNullable(group.values().get(index));
    }

    /** Returns how many games it has, also those whose result is unknown. */
    public long games() {
        return group.games();
    }

    /** Returns how many of them the player won. */
    public long wins() {
        return group.wins();
    }

    /** Returns how many of them were drawn. */
    public long draws() {
        return group.draws();
    }

    /** Returns how many of them the player lost. */
    public long losses() {
        return group.losses();
    }

    /** Returns the player's points for each finished game, from 0 to 1. */
    public OptionalDouble score() {
        return ifKnown(group.score());
    }

    /** Returns the player's mean rating, in the games that have one. */
    public OptionalDouble rating() {
        return ifKnown(group.rating());
    }

    /** Returns the opponents' mean rating, in the games that have one. */
    public OptionalDouble opponents() {
        return ifKnown(group.opponents());
    }

    /** Returns the rating that the finished games against rated opponents imply, at most 800 from those opponents' mean. */
    public OptionalDouble performance() {
        return ifKnown(group.performance());
    }

    /** Returns the difference of ratings that the score implies. A score of 0 or 1 implies none. */
    public OptionalDouble elo() {
        return ifKnown(group.elo());
    }

    /** Returns the 95% margin of error of {@link #elo}, as cutechess works it out, unless the games are too few to bound it. */
    public OptionalDouble margin() {
        return ifKnown(group.margin());
    }

    /** Returns the keys and the figures of {@code stats --json}, rounded, for a JSON library. What is unknown is null. */
    public Map<String, @Nullable Object> toJson() {
        var json = new LinkedHashMap<String, @Nullable Object>();
        for (String name : grouping.keys()) {
            String value = group.values().get(json.size());
            boolean isNumber = name.equals("year") || name.equals("rating");
            json.put(name, isNumber && value != null ? (Object) Integer.valueOf(value) : value);
        }
        json.put("games", games());
        json.put("wins", wins());
        json.put("draws", draws());
        json.put("losses", losses());
        json.put("score", rounded(score(), 3));
        json.put("opponents", rounded(opponents(), 0));
        json.put("performance", rounded(performance(), 0));
        json.put("elo", rounded(elo(), 1));
        json.put("margin", rounded(margin(), 1));
        return json;
    }

    private static @Nullable BigDecimal rounded(OptionalDouble figure, int decimals) {
        return figure.isEmpty()
                ? null
                : BigDecimal.valueOf(Math.round(figure.getAsDouble() * Math.pow(10, decimals)), decimals);
    }

    private static OptionalDouble ifKnown(double figure) {
        return Double.isFinite(figure) ? OptionalDouble.of(figure) : OptionalDouble.empty();
    }
}
