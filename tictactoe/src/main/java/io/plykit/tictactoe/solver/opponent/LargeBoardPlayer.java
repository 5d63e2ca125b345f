package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Direction;
import io.plykit.tictactoe.solver.resources.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a move by rule of thumb, in time and memory that follow the moves played and not the board. It wins or blocks
 * if it can. Otherwise it weighs the squares near the marks, the latest first, by the open windows of k through them.
 */
public final class LargeBoardPlayer {
    private static final int REACH = 2;
    /** With a long k, only this many of the windows through a square are weighed, evenly spread. */
    private static final int MOST_WINDOWS = 16;

    private static final double FORK = 1e24;
    private static final double OWN_PREMIUM = 1.25;
    private static final MarksOnLine NOWHERE = new MarksOnLine();

    private final Shape shape;
    private final int k;
    private final List<Square> moves;
    private final Budget budget;
    private final Map<FullLine, MarksOnLine> own = new HashMap<>();
    private final Map<FullLine, MarksOnLine> other = new HashMap<>();

    public LargeBoardPlayer(Shape shape, List<Square> moves, Budget budget) {
        this.shape = shape;
        this.k = shape.k();
        this.moves = new ArrayList<>(moves);
        this.budget = budget;
        boolean mine = moves.size() % 2 == 0;
        for (Square move : moves) {
            for (Direction direction : Direction.values()) {
                FullLine line = FullLine.through(move, direction);
                if (line.lastIndex(shape) - line.firstIndex(shape) + 1 >= k || direction == Direction.ROW) {
                    (mine ? own : other)
                            .computeIfAbsent(line, t -> new MarksOnLine())
                            .add(line.indexOf(move));
                }
            }
            mine = !mine;
        }
        own.values().forEach(MarksOnLine::sort);
        other.values().forEach(MarksOnLine::sort);
    }

    public Square choose() {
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
    private @Nullable Square completion(Map<FullLine, MarksOnLine> marks) {
        for (Map.Entry<FullLine, MarksOnLine> entry : marks.entrySet()) {
            MarksOnLine onLine = entry.getValue();
            // Runs of marks are taken in order: each may be lengthened at an end, or joined to the next over one gap.
            int previous = 0;
            for (int start = 0, end = 0; start < onLine.size(); previous = end - start, start = end) {
                while (end < onLine.size() && onLine.get(end) - onLine.get(start) == end - start) {
                    end++;
                }
                int joined = start > 0 && onLine.get(start - 1) == onLine.get(start) - 2 ? previous : 0;
                if (joined + 1 + end - start >= k && isFree(entry.getKey().square(onLine.get(start) - 1))) {
                    return entry.getKey().square(onLine.get(start) - 1);
                }
                if (end - start + 1 >= k && isFree(entry.getKey().square(onLine.get(end - 1) + 1))) {
                    return entry.getKey().square(onLine.get(end - 1) + 1);
                }
            }
        }
        return null;
    }

    private List<Square> freeSquaresNear(Square mark) {
        var squares = new ArrayList<Square>();
        for (Direction direction : Direction.values()) {
            for (int steps = -REACH; steps <= REACH; steps++) {
                var square = new Square(mark.row() + steps * direction.rowStep, mark.col() + steps * direction.colStep);
                if (isFree(square)) {
                    squares.add(square);
                }
            }
        }
        return squares;
    }

    private boolean isFree(Square square) {
        FullLine row = FullLine.through(square, Direction.ROW);
        return shape.contains(square.row(), square.col())
                && !own.getOrDefault(row, NOWHERE).contains(square.col())
                && !other.getOrDefault(row, NOWHERE).contains(square.col());
    }

    /** What the square would do for one side. Two threats at once are worth a {@code fork}; two on the way, nearly. */
    private double worth(
            Square square, Map<FullLine, MarksOnLine> side, Map<FullLine, MarksOnLine> opponent, double fork) {
        double worth = 0;
        int threats = 0;
        int forcingLines = 0;
        for (Direction direction : Direction.values()) {
            FullLine line = FullLine.through(square, direction);
            MarksOnLine marks = side.getOrDefault(line, NOWHERE);
            MarksOnLine blocks = opponent.getOrDefault(line, NOWHERE);
            int index = line.indexOf(square);
            int next = blocks.before(index);
            int from = next > 0 ? blocks.get(next - 1) + 1 : line.firstIndex(shape);
            int to = next < blocks.size() ? blocks.get(next) - 1 : line.lastIndex(shape);
            int first = Math.max(from, index - k + 1);
            int last = Math.min(index, to - k + 1);
            int lackingOne = 0;
            int lackingTwo = 0;
            for (int start = first; start <= last; start += 1 + (last - first) / MOST_WINDOWS) {
                int count = marks.before(start + k) - marks.before(start) + 1;
                worth += Math.scalb((double) count, 2 * Math.max(0, 16 - (k - count)));
                lackingOne += count == k - 1 ? 1 : 0;
                lackingTwo += count == k - 2 ? 1 : 0;
            }
            threats += lackingOne < 2 || lackSameSquare(marks, index, first, last) ? Math.min(1, lackingOne) : 2;
            forcingLines += lackingOne > 0 || lackingTwo > 1 ? 1 : 0;
        }
        if (threats > 1) {
            return worth * fork;
        }
        return forcingLines > 1 ? worth * 64 : worth;
    }

    /** Whether all the windows that would lack one square, once this index is taken, lack the same one. */
    private boolean lackSameSquare(MarksOnLine marks, int index, int first, int last) {
        int gap = -1;
        for (int start = first; start <= last; start += 1 + (last - first) / MOST_WINDOWS) {
            if (marks.before(start + k) - marks.before(start) == k - 2) {
                if (gap >= 0 && start > gap) {
                    return false;
                }
                gap = start;
                while (gap == index || marks.contains(gap)) {
                    gap++;
                }
            }
        }
        return true;
    }
}
