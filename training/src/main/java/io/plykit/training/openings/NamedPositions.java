package io.plykit.training.openings;

import io.plykit.chess.openings.OpeningTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the positions that a site has named, from games that it has tagged with the name of the last one that they reach.
 *
 * <p>It goes from the start outward. The commonest name among a position's games will not do, since most of them may go on
 * to one deeper line. So each move played from there has one vote for each name that its games have. A name that is the
 * position's own gets the votes of all the moves that lead to no further name, and a deeper one gets only one.
 *
 * <p>A deeper line that is reached by several orders of moves can still win such a vote. So once the deeper positions have
 * names, each position is judged again, by the games alone that reach no named position after it.
 */
public final class NamedPositions {
    private static final int LEAST_GAMES = 2;
    private static final int LEAST_GAMES_FOR_STEM = 4;
    private static final int ROUNDS = 3;

    /** A game, at the ply at which it first reaches a position. */
    private record Visit(TaggedGame game, int ply) {
        /** The position that follows, or 0 if the game ends here. */
        long next() {
            return ply + 1 < game.positions.length ? game.positions[ply + 1] : 0;
        }
    }

    private record Entry(String opening, String line) {}

    private final Map<Long, Entry> table = new HashMap<>();
    private final List<TaggedGame> games;

    public NamedPositions(List<TaggedGame> games) {
        this.games = games;
        Map<Long, List<Visit>> visits = visitsByDepth();
        visits.forEach(this::propose);
        for (int round = 0; round < ROUNDS; round++) {
            visits.forEach(this::correct);
        }
        Set<String> names = games.stream().map(TaggedGame::name).collect(Collectors.toSet());
        visits.forEach((position, through) -> nameCommonStem(position, through, names));
    }

    /** The positions that two games share, those nearest to the start first. */
    private Map<Long, List<Visit>> visitsByDepth() {
        var visits = new LinkedHashMap<Long, List<Visit>>();
        long[] all = games.stream()
                .flatMapToLong(game -> Arrays.stream(game.positions))
                .sorted()
                .toArray();
        var shared = new HashSet<Long>();
        for (int i = LEAST_GAMES - 1; i < all.length; i++) {
            if (all[i] == all[i - LEAST_GAMES + 1]) {
                shared.add(all[i]);
            }
        }
        for (int ply = 0; ply < OpeningTable.DEEPEST; ply++) {
            for (TaggedGame game : games) {
                if (ply < game.positions.length && shared.contains(game.positions[ply])) {
                    visits.computeIfAbsent(game.positions[ply], position -> new ArrayList<>())
                            .add(new Visit(game, ply));
                }
            }
        }
        return visits;
    }

    private void propose(long position, List<Visit> visits) {
        Map<String, Set<Long>> votesForNew = new TreeMap<>();
        Map<String, Set<Long>> votesForEarlier = new TreeMap<>();
        for (Visit visit : visits) {
            (isNamedRightly(visit.game, visit.ply) ? votesForEarlier : votesForNew)
                    .computeIfAbsent(visit.game.opening, opening -> new HashSet<>())
                    .add(visit.next());
        }
        if (votesForNew.isEmpty()) {
            return;
        }
        Map.Entry<String, Set<Long>> best = Collections.max(
                votesForNew.entrySet(),
                Comparator.comparingInt(votes -> votes.getValue().size()));
        // Games that have this very name from an earlier position do not speak against it.
        votesForEarlier.remove(best.getKey());
        int against = votesForEarlier.values().stream().mapToInt(Set::size).sum();
        boolean isUnanimous = votesForNew.size() == 1 && against == 0;
        if (isUnanimous || (best.getValue().size() >= 2 && best.getValue().size() > 4 * against)) {
            table.put(position, entry(best.getKey(), visits));
        }
    }

    private void correct(long position, List<Visit> visits) {
        boolean wasNamed = table.remove(position) != null;
        List<Visit> last = visits.stream()
                .filter(visit -> visit.game.lastNamed(visit.game.positions.length - 1, table) < visit.ply)
                .toList();
        String opening = nameOfMost(last, wasNamed ? 1 : LEAST_GAMES);
        if (opening == null && last.stream().noneMatch(visit -> isNamedRightly(visit.game, visit.ply))) {
            // After 1. e4 nearly every reply has a name, so only the games that end there can tell.
            opening =
                    nameOfMost(last.stream().filter(visit -> visit.next() == 0).toList(), LEAST_GAMES);
        }
        if (opening != null) {
            table.put(position, entry(opening, visits));
        }
    }

    /** The name, if any, that more of these games need than have another. */
    private @Nullable String nameOfMost(List<Visit> visits, int fewest) {
        Map<String, List<Visit>> byOpening =
                visits.stream().collect(Collectors.groupingBy(visit -> visit.game.opening));
        for (Map.Entry<String, List<Visit>> named : byOpening.entrySet()) {
            long inNeed = named.getValue().stream()
                    .filter(visit -> !isNamedRightly(visit.game, visit.ply))
                    .count();
            if (inNeed >= fewest && inNeed > visits.size() - named.getValue().size()) {
                return named.getKey();
            }
        }
        return null;
    }

    /**
     * Every game of the Evans Gambit may go on to one of its variations, so that none shows the name of 4. b4 itself. A
     * position where such games part gets the longest name with which all of theirs begin.
     */
    private void nameCommonStem(long position, List<Visit> visits, Set<String> names) {
        if (table.containsKey(position)
                || visits.size() < LEAST_GAMES_FOR_STEM
                || visits.stream().map(Visit::next).distinct().count() < 2) {
            return;
        }
        String stem = visits.get(0).game.name();
        for (Visit visit : visits) {
            while (!stem.isEmpty()
                    && !(names.contains(stem) && visit.game.name().startsWith(stem))) {
                stem = stem.substring(0, stem.length() - 1);
            }
        }
        for (Visit visit : visits) {
            int named = visit.game.lastNamed(visit.ply, table);
            Entry earlier = named < 0 ? null : table.get(visit.game.positions[named]);
            if (stem.isEmpty() || (earlier != null && earlier.opening.contains("\t" + stem))) {
                return;
            }
        }
        String code =
                Collections.min(visits.stream().map(visit -> visit.game.eco()).toList());
        table.put(position, entry(code + "\t" + stem, visits));
    }

    private static Entry entry(String opening, List<Visit> visits) {
        return new Entry(opening, visits.get(0).game.line(visits.get(0).ply));
    }

    private boolean isNamedRightly(TaggedGame game, int ply) {
        int named = game.lastNamed(ply, table);
        Entry entry = named < 0 ? null : table.get(game.positions[named]);
        return entry != null && entry.opening.equals(game.opening);
    }

    /** Takes the names of another table wherever that leaves the names of these games as they are. */
    public void fillGapsFrom(NamedPositions other) {
        var gaps = new HashMap<>(other.table);
        gaps.keySet().removeAll(table.keySet());
        for (TaggedGame game : games) {
            int last = game.positions.length - 1;
            for (int ply = game.lastNamed(last, table) + 1; ply <= last; ply++) {
                Entry entry = gaps.get(game.positions[ply]);
                if (entry != null && !entry.opening.equals(game.opening) && isNamedRightly(game, last)) {
                    gaps.remove(game.positions[ply]);
                }
            }
        }
        table.putAll(gaps);
    }

    /** How many of the games that it learned from get their own names. */
    public long gamesNamedRightly() {
        return games.stream()
                .filter(game -> isNamedRightly(game, game.positions.length - 1))
                .count();
    }

    /** The lines of the file that {@code OpeningTable} reads. */
    public List<String> lines() {
        return table.entrySet().stream()
                .map(named ->
                        "%s\t%016x\t%s".formatted(named.getValue().opening, named.getKey(), named.getValue().line))
                .sorted()
                .toList();
    }
}
