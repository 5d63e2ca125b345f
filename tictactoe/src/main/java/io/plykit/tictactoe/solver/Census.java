package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Symmetries;
import java.util.SplittableRandom;

/**
 * How many positions and games a shape has. Play stops at the first line.
 *
 * <pre>{@code
 * Census.of(Shape.square(3)).games();   // 255168
 * }</pre>
 */
public final class Census {
    private static final int MOST_IN_LAYER = 8_000_000;
    private static final int SAMPLES = 20_000;

    private final Shape shape;
    private long positions;
    private long positionsUpToSymmetry;
    private long games;

    private Census(Shape shape) {
        this.shape = shape;
    }

    /**
     * Counts ply by ply, keeping one position for each set of symmetric ones.
     *
     * @throws IllegalArgumentException if the board is too large to count: if it has more than 64 cells, more than
     *     8,000,000 positions up to symmetry at one ply, more games than a long holds, or needs over half of the heap
     */
    public static Census of(Shape shape) {
        var census = new Census(shape);
        if (shape.squares() > Board.MAX_SQUARES) {
            throw census.tooLarge("it has more than " + Board.MAX_SQUARES + " cells");
        }
        try {
            census.count(Grid.of(shape));
        } catch (ArithmeticException e) {
            throw census.tooLarge("it has more than " + Long.MAX_VALUE + " games");
        }
        return census;
    }

    /** The boards that can arise in play, the empty one and finished ones included. */
    public long positions() {
        return positions;
    }

    /** The same, counting a board's rotations and reflections as one. */
    public long positionsUpToSymmetry() {
        return positionsUpToSymmetry;
    }

    /** The sequences of moves from the empty board to a line or a full board. */
    public long games() {
        return games;
    }

    private void count(Grid grid) {
        var symmetries = new Symmetries(grid);
        refuseEarly(grid, symmetries.count() + 1);
        var layer = new PositionsAtPly();
        layer.add(0, 0, 1);
        while (layer.size() > 0) {
            layer = countAndExpand(grid, symmetries, layer);
        }
    }

    private PositionsAtPly countAndExpand(Grid grid, Symmetries symmetries, PositionsAtPly layer) {
        var next = new PositionsAtPly();
        positionsUpToSymmetry += layer.size();
        layer.forEach((mover, other, ways) -> {
            positions += symmetries.variants(mover, other);
            long free = grid.hasLine(other) ? 0 : grid.all & ~(mover | other);
            games = Math.addExact(games, free == 0 ? ways : 0);
            for (; free != 0; free &= free - 1) {
                if (next.isFull()
                        && layer.bytes() + 3 * next.bytes()
                                > Runtime.getRuntime().maxMemory() / 2) {
                    throw tooLarge("it needs more than half of the heap, which -Xmx sets");
                }
                symmetries.reduce(other, mover | Long.lowestOneBit(free));
                next.add(symmetries.first, symmetries.second, ways);
            }
            requireFew(next.size());
        });
        return next;
    }

    /**
     * Refuses a plainly larger board at once, by sampling how many placings of each ply's marks can arise in play. The
     * sample is marked down by five standard deviations, so a board near the limit is left to the count itself.
     */
    private void refuseEarly(Grid grid, int symmetries) {
        var random = new SplittableRandom(0);
        double placings = 1;
        for (int marks = 1; marks <= grid.size; marks++) {
            placings *= (double) (grid.size - marks + 1) / ((marks + 1) >> 1);
            int possible = 0;
            for (int i = 0; i < SAMPLES && placings / symmetries > MOST_IN_LAYER; i++) {
                long mover = scatter(random, grid.size, marks / 2, 0);
                long other = scatter(random, grid.size, marks - marks / 2, mover);
                possible += grid.hasLine(mover) || grid.wonEarlier(other) ? 0 : 1;
            }
            requireFew(placings / symmetries * (possible - 5 * Math.sqrt(possible)) / SAMPLES);
        }
    }

    private static long scatter(SplittableRandom random, int cells, int count, long taken) {
        long marks = 0;
        while (Long.bitCount(marks) < count) {
            marks |= (1L << random.nextInt(cells)) & ~taken;
        }
        return marks;
    }

    private void requireFew(double positionsInLayer) {
        if (positionsInLayer > MOST_IN_LAYER) {
            throw tooLarge("one ply has more than " + MOST_IN_LAYER + " positions up to symmetry");
        }
    }

    private IllegalArgumentException tooLarge(String reason) {
        return new IllegalArgumentException("the board " + shape + " is too large to count: " + reason);
    }
}
