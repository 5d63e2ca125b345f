package io.plykit.chess.search.explore;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.tags.Dates;
import io.plykit.chess.search.tags.TagNumbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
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
        games.forEach(line -> {
            counts.score.add(line.result, 1);
            if (line.length > 0) {
                int key = keyOf(line.board, line.moves[0]);
                MoveCounts played = recent.get(key);
                if (played == null) {
                    played = counts.moves.computeIfAbsent(key, unseen -> new MoveCounts(line.board, line.moves[0]));
                    recent.put(key, played);
                }
                played.add(
                        line.result,
                        line.wasPlayed ? ratings[line.mover].of(line.game) : TagNumbers.UNKNOWN,
                        line.wasPlayed ? dates.of(line.game) : Dates.UNKNOWN);
            }
        });
        return counts;
    }

    static int keyOf(Board board, int move) {
        return PositionPattern.colorToMove(board) << MOVE_BITS | move;
    }

    /** Adds games in which one move was played. */
    void add(MoveCounts played) {
        score.add(played.score());
        moves.merge(played.key(), played, MoveCounts::add);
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
}
