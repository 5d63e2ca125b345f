package io.plykit.tictactoe.solver.grid;

/** Weighs the cells of one position by the open lines through them, and finds those that are not worth trying. */
public final class CellWeights {
    private final long[] scores = new long[Long.SIZE];
    private final long[] companions = new long[Long.SIZE];
    private long cells;

    /** A line that lacks j cells counts 2^-j, in units of which {@code weight(0)} make one. Long lines round up. */
    public static long weight(int lacking) {
        return 1L << Math.max(0, 24 - lacking);
    }

    public void clear() {
        cells = 0;
    }

    /** Adds an open line, given as the cells that it lacks. */
    public void add(long lacking, long weight) {
        for (long rest = lacking & ~cells; rest != 0; rest &= rest - 1) {
            scores[Grid.first(rest)] = 0;
            companions[Grid.first(rest)] = -1;
        }
        cells |= lacking;
        for (long rest = lacking; rest != 0; rest &= rest - 1) {
            int cell = Grid.first(rest);
            scores[cell] += weight;
            companions[cell] &= lacking;
        }
    }

    /** The cells in some open line. The others are dead: to take one is to pass, which never helps. */
    public long live() {
        return cells;
    }

    /** The other cells that lie in every open line through this one. Each is at least as good a move, for either side. */
    public long betters(int cell) {
        return companions[cell] & ~(1L << cell);
    }

    /** The cells that lie in exactly the same open lines as this one. */
    public long twins(int cell) {
        long twins = 0;
        for (long rest = betters(cell); rest != 0; rest &= rest - 1) {
            twins |= ((companions[Grid.first(rest)] >>> cell) & 1) << Grid.first(rest);
        }
        return twins;
    }

    /** The live cells that no other outdoes. Of twins, the first stands for all. */
    public long undominated() {
        long kept = cells;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Grid.first(rest);
            if (betters(cell) != 0 && (betters(cell) & ~(twins(cell) & (-1L << cell))) != 0) {
                kept ^= 1L << cell;
            }
        }
        return kept;
    }

    /** The heaviest of some live cells. */
    public int best(long among) {
        return extreme(among, 1);
    }

    public int worst(long among) {
        return extreme(among, -1);
    }

    private int extreme(long among, int sign) {
        int found = Grid.first(among);
        for (long rest = among & (among - 1); rest != 0; rest &= rest - 1) {
            if (sign * scores[Grid.first(rest)] > sign * scores[found]) {
                found = Grid.first(rest);
            }
        }
        return found;
    }
}
