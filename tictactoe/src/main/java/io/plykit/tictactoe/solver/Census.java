package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.grid.Cells;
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
    /** Each side's marks are one long, which keeps the tables of positions small. */
    private static final int MOST_CELLS = Long.SIZE;

    private static final int MOST_AT_PLY = 8_000_000;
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
        if (shape.squares() > MOST_CELLS) {
            throw census.tooLarge("it has more than " + MOST_CELLS + " cells");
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
        refuseEarly(grid, symmetries.count());
        var ply = new PositionsAtPly();
        ply.add(0, 0, 1);
        while (ply.size() > 0) {
            ply = countAndExpand(grid, symmetries, ply);
        }
    }

    private PositionsAtPly countAndExpand(Grid grid, Symmetries symmetries, PositionsAtPly ply) {
        var next = new PositionsAtPly();
        positionsUpToSymmetry += ply.size();
        ply.forEach((mover, other, ways) -> {
            positions += variants(symmetries, mover, other);
            long free = grid.hasLine(new Cells(other, 0)) ? 0 : grid.all.low() & ~(mover | other);
            games = Math.addExact(games, free == 0 ? ways : 0);
            for (; free != 0; free &= free - 1) {
                if (next.isFull()
                        && ply.bytes() + 3 * next.bytes() > Runtime.getRuntime().maxMemory() / 2) {
                    throw tooLarge("it needs more than half of the heap, which -Xmx sets");
                }
                addLeastImage(next, symmetries, other, mover | Long.lowestOneBit(free), ways);
            }
            requireFew(next.size());
        });
        return next;
    }

    /** Adds the one position that stands for this one and all that are symmetric to it. */
    private static void addLeastImage(PositionsAtPly ply, Symmetries symmetries, long mover, long other, long ways) {
        long leastMover = mover;
        long leastOther = other;
        for (int symmetry = 1; symmetry < symmetries.count(); symmetry++) {
            long image = symmetries.mapSmall(symmetry, mover);
            if (image <= leastMover) {
                long otherImage = symmetries.mapSmall(symmetry, other);
                leastOther = image < leastMover ? otherImage : Math.min(leastOther, otherImage);
                leastMover = image;
            }
        }
        ply.add(leastMover, leastOther, ways);
    }

    /** How many different positions are symmetric to this one, itself included. */
    private static int variants(Symmetries symmetries, long mover, long other) {
        int unchanged = 1;
        for (int symmetry = 1; symmetry < symmetries.count(); symmetry++) {
            if (symmetries.mapSmall(symmetry, mover) == mover && symmetries.mapSmall(symmetry, other) == other) {
                unchanged++;
            }
        }
        return symmetries.count() / unchanged;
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
            for (int i = 0; i < SAMPLES && placings / symmetries > MOST_AT_PLY; i++) {
                long mover = scatter(random, grid.size, marks / 2, 0);
                long other = scatter(random, grid.size, marks - marks / 2, mover);
                possible += grid.hasLine(new Cells(mover, 0)) || grid.wonEarlier(new Cells(other, 0)) ? 0 : 1;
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

    private void requireFew(double positionsAtPly) {
        if (positionsAtPly > MOST_AT_PLY) {
            throw tooLarge("one ply has more than " + MOST_AT_PLY + " positions up to symmetry");
        }
    }

    private IllegalArgumentException tooLarge(String reason) {
        return new IllegalArgumentException("the board " + shape + " is too large to count: " + reason);
    }
}
