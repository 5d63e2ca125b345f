package io.plykit.chess.search;

import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.stats.GroupKey;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How {@link Search#stats} groups games. It is immutable.
 *
 * <pre>{@code
 * games.stats(Query.all().with("player", "Magnus Carlsen"), Grouping.by("color", "opening").withMinGames(10));
 * }</pre>
 */
public final class Grouping {
    private static final int MOST_KEYS = 16;

    private final List<String> keys;
    final long minGames;

    private Grouping(List<String> keys, long minGames) {
        this.keys = keys;
        this.minGames = minGames;
    }

    /**
     * Returns the grouping by some of {@code player}, {@code opponent}, {@code color}, {@code opening}, its {@code family},
     * {@code eco},
     * {@code year}, {@code month}, {@code speed}, {@code rating} and the names of tags. Without a key, all the games are
     * one group.
     *
     * @throws FilterException if one is no key or comes twice, or there are more than 16
     */
    public static Grouping by(String... keys) {
        List<String> names = List.of(keys);
        names.forEach(GroupKey::requireValid);
        if (names.size() > MOST_KEYS || Set.copyOf(names).size() < names.size()) {
            throw new FilterException(
                    "by", "takes at most " + MOST_KEYS + " keys, each once, as in --by color,opening");
        }
        return new Grouping(names, 1);
    }

    /**
     * Returns this grouping without the groups of fewer games.
     *
     * @throws FilterException if the number is less than 1
     */
    public Grouping withMinGames(long games) {
        if (games < 1) {
            throw new FilterException("min-games", "must be at least 1, as in --min-games 10");
        }
        return new Grouping(keys, games);
    }

    /** Returns the names of the keys. */
    public List<String> keys() {
        return keys;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grouping grouping && keys.equals(grouping.keys) && minGames == grouping.minGames;
    }

    @Override
    public int hashCode() {
        return 31 * keys.hashCode() + Long.hashCode(minGames);
    }
}
