package io.plykit.tictactoe.solver.grid;

/**
 * Weighs the cells of one position by the open lines through them, and finds those that are not worth trying.
 *
 * <p>A cell is dominated if another lies in every open line through it. The other is then at least as good a move for
 * either side. Cells that lie in exactly the same lines are twins.
 */
public final class CellWeights {
    private final long[] weights;
    /** For each cell, the two halves of the set of cells that some line through it does not hold. */
    private final long[] lowStrangers;

    private final long[] highStrangers;
    private final MutableCells live = new MutableCells();

    public CellWeights(int cells) {
        weights = new long[cells];
        lowStrangers = new long[cells];
        highStrangers = new long[cells];
    }

    /** Adds an open line, given as the cells that it lacks. */
    public void add(Cells lacking, long weight) {
        live.addAll(lacking);
        for (long rest = lacking.low(); rest != 0; rest &= rest - 1) {
            add(Long.numberOfTrailingZeros(rest), lacking, weight);
        }
        for (long rest = lacking.high(); rest != 0; rest &= rest - 1) {
            add(Long.SIZE + Long.numberOfTrailingZeros(rest), lacking, weight);
        }
    }

    private void add(int cell, Cells lacking, long weight) {
        weights[cell] += weight;
        lowStrangers[cell] |= ~lacking.low();
        highStrangers[cell] |= ~lacking.high();
    }

    public long of(int cell) {
        return weights[cell];
    }

    public long[] toArray() {
        return weights.clone();
    }

    /** The cells in some open line. The others are dead: to take one is to pass, which never helps. */
    public Cells live() {
        return live.toCells();
    }

    /** The other cells that lie in every open line through this live one. */
    public Cells dominators(int cell) {
        return new Cells(~lowStrangers[cell], ~highStrangers[cell]).without(cell);
    }

    /** The lowest twin of this live cell, or -1 if it has none. */
    public int twin(int cell) {
        Cells dominators = dominators(cell);
        int other = dominators.first();
        while (other >= 0 && !dominators(other).has(cell)) {
            other = dominators.after(other);
        }
        return other;
    }

    /** The live cells that no other dominates. Of twins, the lowest stands for all. */
    public Cells undominated() {
        Cells cells = live();
        var kept = new MutableCells(cells);
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            Cells dominators = dominators(cell);
            for (int other = dominators.first(); other >= 0; other = dominators.after(other)) {
                if (other < cell || !dominators(other).has(cell)) {
                    kept.remove(cell);
                    break;
                }
            }
        }
        return kept.toCells();
    }

    /** The heaviest of some cells, or -1 if there are none. */
    public int heaviest(Cells among) {
        return heaviest(weights, among);
    }

    /** The cell with the greatest of these weights, or -1 if there are none. */
    public static int heaviest(long[] weights, Cells among) {
        // A cell's number rides below its weight, so that a plain maximum finds both without a branch.
        long best = -1;
        for (long rest = among.low(); rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            best = Math.max(best, weights[cell] * Cells.CAPACITY + (Cells.CAPACITY - 1 - cell));
        }
        for (long rest = among.high(); rest != 0; rest &= rest - 1) {
            int cell = Long.SIZE + Long.numberOfTrailingZeros(rest);
            best = Math.max(best, weights[cell] * Cells.CAPACITY + (Cells.CAPACITY - 1 - cell));
        }
        return best < 0 ? -1 : Cells.CAPACITY - 1 - (int) (best % Cells.CAPACITY);
    }
}
