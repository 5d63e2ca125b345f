package io.plykit.chess.search.found;

import io.plykit.chess.search.tags.PlayerName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The spellings that matched a typed name, and the nearest of those that did not, each with its number of games. */
public final class Spellings {
    private static final int MOST_SHOWN = 5;
    private static final int LONGEST_KEPT = 200;

    /** Many names may be equally near, and then the commonest of those that were kept are shown. */
    private static final int MOST_NEAR_KEPT = 200;

    private record NearName(int distance, String name) implements Comparable<NearName> {
        @Override
        public int compareTo(NearName other) {
            return distance != other.distance ? Integer.compare(distance, other.distance) : name.compareTo(other.name);
        }
    }

    private final PlayerName typed;
    private final Map<String, Long> matched = new HashMap<>();
    private final TreeMap<NearName, Long> near = new TreeMap<>();

    public Spellings(PlayerName typed) {
        this.typed = typed;
    }

    public void add(String spelling, long games, boolean matches) {
        String name = spelling.length() > LONGEST_KEPT ? spelling.substring(0, LONGEST_KEPT) + "…" : spelling;
        if (matches) {
            matched.merge(name, games, Long::sum);
        } else {
            addNear(new NearName(typed.distance(name), name), games);
        }
    }

    private void addNear(NearName name, long games) {
        near.merge(name, games, Long::sum);
        if (near.size() > MOST_NEAR_KEPT) {
            near.pollLastEntry();
        }
    }

    Spellings withoutNames() {
        return new Spellings(typed);
    }

    Spellings addAll(Spellings other) {
        other.matched.forEach((name, games) -> add(name, games, true));
        other.near.forEach(this::addNear);
        return this;
    }

    boolean hasMatch() {
        return !matched.isEmpty();
    }

    /** What to tell the user after the filter's own words, or null if exactly one spelling matched. */
    @Nullable
    String advice() {
        if (matched.size() == 1) {
            return null;
        } else if (hasMatch()) {
            var commonest = new ArrayList<>(matched.entrySet());
            commonest.sort(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey));
            String rest = commonest.size() > MOST_SHOWN ? "; and " + (commonest.size() - MOST_SHOWN) + " more" : "";
            return "matched " + matched.size() + " spellings: " + listed(commonest) + rest;
        }
        List<Map.Entry<String, Long>> nearest = near.entrySet().stream()
                .sorted(Comparator.<Map.Entry<NearName, Long>>comparingInt(entry -> entry.getKey().distance)
                        .thenComparingLong(entry -> -entry.getValue()))
                .map(entry -> Map.entry(entry.getKey().name, entry.getValue()))
                .toList();
        return nearest.isEmpty() ? "matched no name" : "matched no name; the nearest: " + listed(nearest);
    }

    private static String listed(List<Map.Entry<String, Long>> names) {
        var list = new StringJoiner("; ");
        for (Map.Entry<String, Long> name : names.subList(0, Math.min(names.size(), MOST_SHOWN))) {
            list.add(name.getKey() + " (" + name.getValue() + ")");
        }
        return list.toString();
    }
}
