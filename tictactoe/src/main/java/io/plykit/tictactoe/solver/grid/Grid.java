package io.plykit.tictactoe.solver.grid;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A shape's lines as bitboards. A set of cells is a long, in which bit {@code row * cols + col} is that square. */
public final class Grid {
    private static final Map<Shape, Grid> GRIDS = new ConcurrentHashMap<>();

    public final Shape shape;
    public final int size;
    public final long all;
    public final long[] lines;
    public final long[][] linesThrough;

    private Grid(Shape shape) {
        this.shape = shape;
        size = (int) shape.squares();
        all = -1L >>> (Long.SIZE - size);
        var found = new long[Direction.values().length * size];
        int count = 0;
        int reach = shape.k() - 1;
        for (Direction direction : Direction.values()) {
            for (int cell = 0; cell < size; cell++) {
                if (shape.contains(
                        cell / shape.cols() + reach * direction.rowStep,
                        cell % shape.cols() + reach * direction.colStep)) {
                    for (int i = 0; i <= reach; i++) {
                        found[count] |= 1L << (cell + i * (direction.rowStep * shape.cols() + direction.colStep));
                    }
                    count++;
                }
            }
        }
        lines = Arrays.copyOf(found, count);
        linesThrough = new long[size][];
        for (int cell = 0; cell < size; cell++) {
            count = 0;
            for (long line : lines) {
                if ((line & (1L << cell)) != 0) {
                    found[count++] = line;
                }
            }
            linesThrough[cell] = Arrays.copyOf(found, count);
        }
    }

    public static Grid of(Shape shape) {
        if (shape.squares() > Long.SIZE) {
            throw new IllegalArgumentException("the solver takes boards of up to " + Long.SIZE + " cells, and "
                    + shape.rows() + "x" + shape.cols() + " has " + shape.squares());
        }
        return GRIDS.computeIfAbsent(shape, Grid::new);
    }

    /** The lowest cell of a set. */
    public static int first(long cells) {
        return Long.numberOfTrailingZeros(cells);
    }

    public static boolean several(long cells) {
        return (cells & (cells - 1)) != 0;
    }

    public Square square(int cell) {
        return new Square(cell / shape.cols(), cell % shape.cols());
    }

    public boolean hasLine(long marks) {
        for (long line : lines) {
            if ((line & ~marks) == 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether these marks held a line before their last move, whichever it was: no cell is in all of their lines. */
    public boolean wonEarlier(long marks) {
        long inEveryLine = all;
        for (long line : lines) {
            inEveryLine &= (line & ~marks) == 0 ? line : all;
        }
        return inEveryLine == 0;
    }

    /** The empty cells on which {@code own} would complete one of these lines. */
    public static long threats(long[] lines, long own, long other) {
        long threats = 0;
        for (long line : lines) {
            long missing = line & ~own;
            if (!several(missing)) {
                threats |= missing;
            }
        }
        return threats & ~other;
    }
}
