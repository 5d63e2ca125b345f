package io.plykit.chess.search.explore;

import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What was played in one position. */
public final class PositionCounts {
    private static final int MOVE_BITS = 15;

    private final Score score = new Score();

    /** By the side to move and the packed move, since a bare placement lets both sides move. */
    private final Map<Integer, MoveCounts> moves = new TreeMap<>();

    /** Counts the games of one batch. */
    static PositionCounts of(Arrivals games) throws IOException {
        var counts = new PositionCounts();
        TagNumbers dates = TagNumbers.dates(games.batch);
        TagNumbers[] ratings = {TagNumbers.ratings(games.batch, "WhiteElo"), TagNumbers.ratings(games.batch, "BlackElo")
        };
        var recent = new RecentMoves();
        while (games.next()) {
            boolean hasMove = games.line().next();
            int move = hasMove ? games.line().move() : 0;
            if (!games.isReadable()) {
                continue;
            }
            counts.score.add(games.result(), 1);
            if (hasMove) {
                int key = games.sideToMove() << MOVE_BITS | move;
                MoveCounts played = recent.get(key);
                if (played == null) {
                    played = counts.countsOf(key, move, games);
                    recent.put(key, played);
                }
                played.add(games.result(), ratings[games.mover()].of(games.game()), dates.of(games.game()));
            }
        }
        return counts;
    }

    private MoveCounts countsOf(int key, int move, Arrivals games) throws IOException {
        MoveCounts played = moves.get(key);
        if (played == null) {
            played = new MoveCounts(games.revisit(), move);
            moves.put(key, played);
        }
        return played;
    }

    /** Spares nearly every game the look-up in the map, and the boxing of its key. */
    private static final class RecentMoves {
        private static final int SLOTS = 1021;

        private final int[] keys = new int[SLOTS];
        private final @Nullable MoveCounts[] counts = new MoveCounts[SLOTS];

        @Nullable
        MoveCounts get(int key) {
            return keys[key % SLOTS] == key ? counts[key % SLOTS] : null;
        }

        void put(int key, MoveCounts played) {
            keys[key % SLOTS] = key;
            counts[key % SLOTS] = played;
        }
    }

    /** Adds the counts of the next batch. */
    public void add(PositionCounts later) {
        score.add(later.score);
        later.moves.forEach((key, played) -> moves.merge(key, played, MoveCounts::add));
    }

    /** All the games that reached the position, also those that ended there. */
    public Score score() {
        return score;
    }

    /** The most played first, and then by SAN. */
    public List<MoveCounts> moves() {
        var sorted = new ArrayList<>(moves.values());
        sorted.sort(Comparator.<MoveCounts>comparingLong(move -> -move.score().games())
                .thenComparing(MoveCounts::san));
        return sorted;
    }

    /** The maps, lists, numbers and strings that a JSON library writes in the shape of Lichess's explorer. */
    public Map<String, Object> toJson() {
        var json = new LinkedHashMap<String, Object>();
        score.putInto(json);
        json.put("moves", moves().stream().map(MoveCounts::toJson).toList());
        return json;
    }
}
