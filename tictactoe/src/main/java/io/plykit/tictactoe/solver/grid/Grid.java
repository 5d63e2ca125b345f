package io.plykit.tictactoe.solver.grid;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A shape's cells, and its lines: every k cells in a row. */
public final class Grid {
    private static final Map<Shape, Grid> GRIDS = new ConcurrentHashMap<>();

    public final Shape shape;
    public final int size;
    public final Cells all;
    /** The lines along one row, column or diagonal stand together, in order. */
    public final Cells[] lines;

    /** For each cell, the indexes of the lines through it, as the bits of some longs. */
    final long[][] linesThrough;

    private Grid(Shape shape) {
        this.shape = shape;
        size = (int) shape.squares();
        var found = new ArrayList<Cells>();
        for (Direction direction : Direction.values()) {
            for (int cell = 0; cell < size; cell++) {
                Square start = square(cell);
                if (!shape.contains(start.row() - direction.rowStep, start.col() - direction.colStep)) {
                    addLinesFrom(start, direction, found);
                }
            }
        }
        lines = found.toArray(new Cells[0]);
        linesThrough = new long[size][(lines.length + Long.SIZE - 1) / Long.SIZE];
        var cells = new MutableCells();
        for (int cell = 0; cell < size; cell++) {
            cells.add(cell);
            for (int line = 0; line < lines.length; line++) {
                linesThrough[cell][line / Long.SIZE] |= lines[line].has(cell) ? 1L << line : 0;
            }
        }
        all = cells.toCells();
    }

    private void addLinesFrom(Square edge, Direction direction, List<Cells> found) {
        int step = direction.rowStep * shape.cols() + direction.colStep;
        Cells line = Cells.NONE;
        for (int i = 0; shape.contains(edge.row() + i * direction.rowStep, edge.col() + i * direction.colStep); i++) {
            line = line.with(cell(edge) + i * step);
            if (line.size() == shape.k()) {
                found.add(line);
                line = line.without(line.first());
            }
        }
    }

    public static Grid of(Shape shape) {
        if (shape.squares() > Cells.CAPACITY) {
            throw new IllegalArgumentException("the solver takes boards of up to " + Cells.CAPACITY + " cells, and "
                    + shape.rows() + "x" + shape.cols() + " has " + shape.squares());
        }
        return GRIDS.computeIfAbsent(shape, Grid::new);
    }

    public Square square(int cell) {
        return new Square(cell / shape.cols(), cell % shape.cols());
    }

    public int cell(Square square) {
        return square.row() * shape.cols() + square.col();
    }

    public boolean hasLine(Cells marks) {
        for (Cells line : lines) {
            if (marks.hasAll(line)) {
                return true;
            }
        }
        return false;
    }

    /** Whether these marks held a line before their last move, whichever it was: no cell is in all of their lines. */
    public boolean wonEarlier(Cells marks) {
        Cells inEveryLine = all;
        for (Cells line : lines) {
            inEveryLine = marks.hasAll(line) ? inEveryLine.and(line) : inEveryLine;
        }
        return inEveryLine.isEmpty();
    }

    /** The cells row by row, as {@code X}, {@code O} and {@code -}. */
    public String text(Cells x, Cells o) {
        var text = new StringBuilder(size);
        for (int cell = 0; cell < size; cell++) {
            text.append(x.has(cell) ? 'X' : o.has(cell) ? 'O' : '-');
        }
        return text.toString();
    }
}
