package io.plykit.tictactoe.solver.opponent;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The part of a board of any size that the opponent searches: the squares around the marks that matter most, numbered
 * as cells, and every line of k that lies among them. A board of the usual sizes is covered whole.
 */
final class Region {
    /** No more marks get their surroundings once the region has this many cells. */
    private static final int ENOUGH_CELLS = 4096;

    private static final int RADIUS = 7;

    final int k;
    /** The cells of each line. */
    final int[][] lines;
    /** For each cell, the indexes of the lines through it. */
    final int[][] linesThrough;

    private final Shape shape;
    private final List<Square> squares = new ArrayList<>();
    private final Map<Long, Integer> cells = new HashMap<>();

    /** The marks come in order of importance. */
    Region(Shape shape, List<Square> marks) {
        this.shape = shape;
        k = shape.k();
        for (Square mark : marks) {
            if (squares.size() >= Math.min(ENOUGH_CELLS, shape.squares())) {
                break;
            }
            addSurroundings(mark);
        }
        var found = new ArrayList<int[]>();
        for (Direction direction : Direction.values()) {
            addLines(direction, found);
        }
        lines = found.toArray(new int[0][]);
        linesThrough = new int[size()][Direction.values().length * k];
        var counts = new int[size()];
        for (int line = 0; line < lines.length; line++) {
            for (int cell : lines[line]) {
                linesThrough[cell][counts[cell]++] = line;
            }
        }
        Arrays.setAll(linesThrough, cell -> Arrays.copyOf(linesThrough[cell], counts[cell]));
    }

    /** Adds a box around a mark, and the whole of every line through it. */
    private void addSurroundings(Square mark) {
        for (int rows = -RADIUS; rows <= RADIUS; rows++) {
            for (int cols = -RADIUS; cols <= RADIUS; cols++) {
                add(mark.row() + rows, mark.col() + cols);
            }
        }
        for (Direction direction : Direction.values()) {
            for (int steps = -k; steps <= k; steps++) {
                add(mark.row() + steps * direction.rowStep, mark.col() + steps * direction.colStep);
            }
        }
    }

    private void add(int row, int col) {
        if (shape.contains(row, col) && cells.putIfAbsent((long) row * shape.cols() + col, size()) == null) {
            squares.add(new Square(row, col));
        }
    }

    private void addLines(Direction direction, List<int[]> found) {
        var next = new int[size()];
        Arrays.setAll(
                next,
                cell -> cell(
                        square(cell).row() + direction.rowStep, square(cell).col() + direction.colStep));
        for (int first = 0; first < size(); first++) {
            var line = new int[k];
            int length = 0;
            for (int cell = first; cell >= 0 && length < k; cell = next[cell]) {
                line[length++] = cell;
            }
            if (length == k) {
                found.add(line);
            }
        }
    }

    int size() {
        return squares.size();
    }

    Square square(int cell) {
        return squares.get(cell);
    }

    /** A square's cell, or -1 if it lies outside the region. */
    int cell(int row, int col) {
        return shape.contains(row, col) ? cells.getOrDefault((long) row * shape.cols() + col, -1) : -1;
    }
}
