package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a move by rule of thumb, in time and memory that follow the moves played and not the board. It wins or blocks
 * if it can. Otherwise it weighs the squares near the marks, the latest first, by the open windows of k through them.
 */
final class LargeBoardPlayer {
    private static final int REACH = 2;
    /** With a long k, only this many of the windows through a square are weighed, evenly spread. */
    private static final int MOST_WINDOWS = 16;

    private static final double FORK = 1e24;
    private static final double OWN_PREMIUM = 1.25;
    private static final Places NOWHERE = new Places();

    private final Shape shape;
    private final int k;
    private final List<Square> moves;
    private final Budget budget;
    private final Map<Track, Places> own = new HashMap<>();
    private final Map<Track, Places> other = new HashMap<>();

    LargeBoardPlayer(Shape shape, List<Square> moves, Budget budget) {
        this.shape = shape;
        this.k = shape.k();
        this.moves = new ArrayList<>(moves);
        this.budget = budget;
        boolean mine = moves.size() % 2 == 0;
        for (Square move : moves) {
            for (int direction = 0; direction < Grid.DIRECTIONS.length; direction++) {
                Track track = Track.through(move, direction);
                if (track.lastPlace(shape) - track.firstPlace(shape) + 1 >= k || direction == 0) {
                    (mine ? own : other)
                            .computeIfAbsent(track, t -> new Places())
                            .add(track.place(move));
                }
            }
            mine = !mine;
        }
        own.values().forEach(Places::sort);
        other.values().forEach(Places::sort);
    }

    Square choose() {
        Square urgent = completion(own);
        urgent = urgent != null ? urgent : completion(other);
        if (urgent != null) {
            return urgent;
        }
        var best = new Square(shape.rows() / 2, shape.cols() / 2);
        double bestScore = -1;
        for (int i = moves.size() - 1; i >= 0; i--) {
            for (Square square : freeSquaresNear(moves.get(i))) {
                double score = OWN_PREMIUM * worth(square, own, other, 8 * FORK) + worth(square, other, own, FORK);
                if (score > bestScore) {
                    best = square;
                    bestScore = score;
                }
            }
            if (bestScore >= 0 && i < moves.size() - 2 && budget.isLate()) {
                break;
            }
        }
        return best;
    }

    /** A free square that gives these marks k in a row, or null. */
    private @Nullable Square completion(Map<Track, Places> marks) {
        for (Map.Entry<Track, Places> entry : marks.entrySet()) {
            Places places = entry.getValue();
            // Runs of marks are taken in order: each may be lengthened at an end, or joined to the next over one gap.
            int previous = 0;
            for (int start = 0, end = 0; start < places.size(); previous = end - start, start = end) {
                while (end < places.size() && places.get(end) - places.get(start) == end - start) {
                    end++;
                }
                int joined = start > 0 && places.get(start - 1) == places.get(start) - 2 ? previous : 0;
                if (joined + 1 + end - start >= k && isFree(entry.getKey().square(places.get(start) - 1))) {
                    return entry.getKey().square(places.get(start) - 1);
                }
                if (end - start + 1 >= k && isFree(entry.getKey().square(places.get(end - 1) + 1))) {
                    return entry.getKey().square(places.get(end - 1) + 1);
                }
            }
        }
        return null;
    }

    private List<Square> freeSquaresNear(Square mark) {
        var squares = new ArrayList<Square>();
        for (int[] step : Grid.DIRECTIONS) {
            for (int steps = -REACH; steps <= REACH; steps++) {
                var square = new Square(mark.row() + steps * step[0], mark.col() + steps * step[1]);
                if (isFree(square)) {
                    squares.add(square);
                }
            }
        }
        return squares;
    }

    private boolean isFree(Square square) {
        Track row = Track.through(square, 0);
        return shape.contains(square.row(), square.col())
                && !own.getOrDefault(row, NOWHERE).contains(square.col())
                && !other.getOrDefault(row, NOWHERE).contains(square.col());
    }

    /** What the square would do for one side. Two threats at once are worth a {@code fork}; two on the way, nearly. */
    private double worth(Square square, Map<Track, Places> side, Map<Track, Places> opponent, double fork) {
        double worth = 0;
        int threats = 0;
        int forcingTracks = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS.length; direction++) {
            Track track = Track.through(square, direction);
            Places marks = side.getOrDefault(track, NOWHERE);
            Places blocks = opponent.getOrDefault(track, NOWHERE);
            int place = track.place(square);
            int next = blocks.before(place);
            int from = next > 0 ? blocks.get(next - 1) + 1 : track.firstPlace(shape);
            int to = next < blocks.size() ? blocks.get(next) - 1 : track.lastPlace(shape);
            int first = Math.max(from, place - k + 1);
            int last = Math.min(place, to - k + 1);
            int lackingOne = 0;
            int lackingTwo = 0;
            for (int start = first; start <= last; start += 1 + (last - first) / MOST_WINDOWS) {
                int count = marks.before(start + k) - marks.before(start) + 1;
                worth += Math.scalb((double) count, 2 * Math.max(0, 16 - (k - count)));
                lackingOne += count == k - 1 ? 1 : 0;
                lackingTwo += count == k - 2 ? 1 : 0;
            }
            threats += lackingOne < 2 || lackSameSquare(marks, place, first, last) ? Math.min(1, lackingOne) : 2;
            forcingTracks += lackingOne > 0 || lackingTwo > 1 ? 1 : 0;
        }
        if (threats > 1) {
            return worth * fork;
        }
        return forcingTracks > 1 ? worth * 64 : worth;
    }

    /** Whether all the windows that would lack one square, once this place is taken, lack the same one. */
    private boolean lackSameSquare(Places marks, int place, int first, int last) {
        int gap = -1;
        for (int start = first; start <= last; start += 1 + (last - first) / MOST_WINDOWS) {
            if (marks.before(start + k) - marks.before(start) == k - 2) {
                if (gap >= 0 && start > gap) {
                    return false;
                }
                gap = start;
                while (gap == place || marks.contains(gap)) {
                    gap++;
                }
            }
        }
        return true;
    }
}
