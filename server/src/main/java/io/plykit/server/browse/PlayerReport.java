package io.plykit.server.browse;

import io.plykit.chess.search.Group;
import io.plykit.chess.search.Grouping;
import io.plykit.chess.search.Page;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.filter.Order;
import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a player has done, as JSON: several groupings of {@code plykit stats}, and the latest games. */
final class PlayerReport {
    private static final int MOST_OPPONENTS = 100;
    private static final int LATEST_GAMES = 10;

    private static final Grouping ALL = Grouping.by();
    private static final Grouping COLORS = Grouping.by("color");
    private static final Grouping YEARS = Grouping.by("year");
    private static final Grouping FAMILIES = Grouping.by("color", "family");
    private static final Grouping OPENINGS = Grouping.by("color", "family", "opening");
    private static final Grouping OPPONENTS = Grouping.by("opponent");
    private static final List<Grouping> GROUPINGS = List.of(ALL, COLORS, YEARS, FAMILIES, OPENINGS, OPPONENTS);

    private PlayerReport() {}

    /** The report on the first player whom the query names. */
    static Map<String, @Nullable Object> of(Query query, Search files) throws IOException {
        List<List<Group>> groups = files.stats(query, GROUPINGS);
        Page latest = files.page(query.sortedBy(Order.NEWEST), 0, LATEST_GAMES);
        var json = new LinkedHashMap<String, @Nullable Object>();
        json.put("all", rows(groups, ALL).findFirst().orElse(null));
        json.put("colors", rows(groups, COLORS).toList());
        json.put(
                "years",
                rows(groups, YEARS)
                        .sorted(Comparator.comparing(row -> (Integer) Objects.requireNonNull(row.get("year"))))
                        .toList());
        json.put("families", rows(groups, FAMILIES).toList());
        json.put("openings", rows(groups, OPENINGS).toList());
        json.put("opponents", rows(groups, OPPONENTS).limit(MOST_OPPONENTS).toList());
        json.put("latest", latest.games().stream().map(GameJson::row).toList());
        json.put("version", latest.version());
        return json;
    }

    /** The games that lack a key are left out, since no filter could list them. */
    private static Stream<Map<String, @Nullable Object>> rows(List<List<Group>> groups, Grouping grouping) {
        List<String> keys = grouping.keys();
        return groups.get(GROUPINGS.indexOf(grouping)).stream()
                .map(PlayerReport::row)
                .filter(row -> keys.stream().allMatch(key -> row.get(key) != null));
    }

    private static Map<String, @Nullable Object> row(Group group) {
        var row = new LinkedHashMap<>(group.toJson());
        row.put("rating", group.rating().isPresent() ? Math.round(group.rating().getAsDouble()) : null);
        return row;
    }
}
