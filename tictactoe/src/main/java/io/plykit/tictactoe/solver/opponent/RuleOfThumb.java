package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Direction;
import io.plykit.tictactoe.solver.resources.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Judges a whole board without searching, in time and memory that follow the moves played, whatever the board and k. It
 * finds immediate wins and blocks, and weighs squares by the windows of k through them that the other side has left open.
 */
final class RuleOfThumb {
    /** How far from a mark a square is still weighed. */
    private static final int REACH = 2;
    /** The latest marks that are ranked however late it is. */
    private static final int ALWAYS_WEIGHED = 512;
    /** With a long k, only this many of the windows through a square are weighed, evenly spread. */
    private static final int MOST_WINDOWS = 16;

    private static final double FORK = 1e24;
    private static final double OWN_PREMIUM = 1.25;
    private static final MarksOnLine NO_MARKS = new MarksOnLine();

    /** The open windows of k through the square at an index of one line. They start from {@code first} to {@code last}. */
    private record Windows(MarksOnLine marks, int index, int first, int last) {
        int step() {
            return 1 + (last - first) / MOST_WINDOWS;
        }
    }

    private final Shape shape;
    private final int k;
    private final List<Square> moves;
    private final Deadline deadline;
    private final Map<FullLine, MarksOnLine> own = new HashMap<>();
    private final Map<FullLine, MarksOnLine> other = new HashMap<>();

    RuleOfThumb(Shape shape, List<Square> moves, Deadline deadline) {
        this.shape = shape;
        this.k = shape.k();
        this.moves = new ArrayList<>(moves);
        this.deadline = deadline;
        boolean mine = moves.size() % 2 == 0;
        for (Square move : moves) {
            for (Direction direction : Direction.values()) {
                FullLine line = FullLine.through(move, direction);
                if (line.lastIndex(shape) - line.firstIndex(shape) + 1 >= k || direction == Direction.ROW) {
                    (mine ? own : other)
                            .computeIfAbsent(line, key -> new MarksOnLine())
                            .add(line.indexOf(move));
                }
            }
            mine = !mine;
        }
        own.values().forEach(MarksOnLine::sort);
        other.values().forEach(MarksOnLine::sort);
    }

    /** A square that wins at once, or else one that stops the other side from doing so; or null. */
    @Nullable
    Square forcedMove() {
        Square win = completion(own);
        return win != null ? win : completion(other);
    }

    /** The marks, those in the most promising lines first, and among equals the latest. */
    List<Square> marksByImportance() {
        var marks = new ArrayList<Square>();
        var importance = new IdentityHashMap<Square, Integer>();
        for (int i = moves.size() - 1; i >= 0 && (marks.size() < ALWAYS_WEIGHED || !deadline.hasPassed()); i--) {
            boolean mine = (moves.size() - i) % 2 == 0;
            marks.add(moves.get(i));
            importance.put(moves.get(i), fullestWindow(moves.get(i), mine ? own : other, mine ? other : own));
        }
        marks.sort(Comparator.comparing(importance::get, Comparator.reverseOrder()));
        return marks;
    }

    /** The most marks that one side has in an open window through a square. */
    private int fullestWindow(Square square, Map<FullLine, MarksOnLine> side, Map<FullLine, MarksOnLine> opponent) {
        int most = 0;
        for (Direction direction : Direction.values()) {
            Windows windows = windows(square, direction, side, opponent);
            for (int start = windows.first; start <= windows.last; start += windows.step()) {
                most = Math.max(most, windows.marks.within(start, k));
            }
        }
        return most;
    }

    /** The square that promises most; of equals, any. */
    Square bestSquare(RandomGenerator random) {
        var best = new Square((shape.rows() - random.nextInt(2)) / 2, (shape.cols() - random.nextInt(2)) / 2);
        int equals = 0;
        double bestScore = -1;
        for (int i = moves.size() - 1; i >= 0; i--) {
            for (Square square : freeSquaresNear(moves.get(i))) {
                double score = OWN_PREMIUM * worth(square, own, other, 8 * FORK) + worth(square, other, own, FORK);
                equals = score > bestScore ? 0 : equals;
                if (score >= bestScore && random.nextInt(++equals) == 0) {
                    best = square;
                    bestScore = score;
                }
            }
            if (bestScore >= 0 && i < moves.size() - 2 && deadline.hasPassed()) {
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
                && !own.getOrDefault(row, NO_MARKS).contains(square.col())
                && !other.getOrDefault(row, NO_MARKS).contains(square.col());
    }

    /** What the square would do for one side. Two threats at once are worth a {@code fork}; two on the way, nearly. */
    private double worth(
            Square square, Map<FullLine, MarksOnLine> side, Map<FullLine, MarksOnLine> opponent, double fork) {
        double worth = 0;
        int threats = 0;
        int forcingLines = 0;
        for (Direction direction : Direction.values()) {
            Windows windows = windows(square, direction, side, opponent);
            int lackingOne = 0;
            int lackingTwo = 0;
            for (int start = windows.first; start <= windows.last; start += windows.step()) {
                int count = windows.marks.within(start, k) + 1;
                worth += Math.scalb((double) count, 2 * Math.max(0, 16 - (k - count)));
                lackingOne += count == k - 1 ? 1 : 0;
                lackingTwo += count == k - 2 ? 1 : 0;
            }
            threats += lackingOne < 2 || lackSameSquare(windows) ? Math.min(1, lackingOne) : 2;
            forcingLines += lackingOne > 0 || lackingTwo > 1 ? 1 : 0;
        }
        if (threats > 1) {
            return worth * fork;
        }
        return forcingLines > 1 ? worth * 64 : worth;
    }

    private Windows windows(
            Square square, Direction direction, Map<FullLine, MarksOnLine> side, Map<FullLine, MarksOnLine> opponent) {
        FullLine line = FullLine.through(square, direction);
        MarksOnLine blocks = opponent.getOrDefault(line, NO_MARKS);
        int index = line.indexOf(square);
        int next = blocks.before(index);
        int from = next > 0 ? blocks.get(next - 1) + 1 : line.firstIndex(shape);
        int to = next < blocks.size() ? blocks.get(next) - 1 : line.lastIndex(shape);
        return new Windows(
                side.getOrDefault(line, NO_MARKS), index, Math.max(from, index - k + 1), Math.min(index, to - k + 1));
    }

    /** Whether all the windows that would lack one square, once their square is taken, lack the same one. */
    private boolean lackSameSquare(Windows windows) {
        int gap = -1;
        for (int start = windows.first; start <= windows.last; start += windows.step()) {
            if (windows.marks.within(start, k) == k - 2) {
                if (gap >= 0 && start > gap) {
                    return false;
                }
                gap = start;
                while (gap == windows.index || windows.marks.contains(gap)) {
                    gap++;
                }
            }
        }
        return true;
    }
}
