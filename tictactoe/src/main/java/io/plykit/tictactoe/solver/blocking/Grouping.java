package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.resources.Key;
import org.jspecify.annotations.Nullable;

/**
 * Decides which lines of a {@link Pairing} share a pair. Only neighbours along one row, column or diagonal can, so the
 * lines fall into runs, and each run is cut into groups on its own. Few groups need few cells, but leave little choice
 * of which.
 */
final class Grouping {
    /** The cost of a cell that a group would take from the scarce ones. It outweighs the other costs together. */
    static final int SCARCE_CELL = 256;

    private static final int ONCE_SCARCE_CELL = 16;
    private static final int GROUP = 8;
    private static final int ONLY_TWO_CHOICES = 14;
    private static final int ONLY_THREE_CHOICES = 6;
    private static final int IMPOSSIBLE = 1 << 20;
    private static final long ODD_NUMBER = 0x9E3779B97F4A7C15L;

    /**
     * The cells that the groups may have.
     *
     * @param blocked the defender's new marks; a line through one needs no pair
     * @param plentiful the usable cells for which groups do not compete
     * @param neverScarce those that were also plentiful at each earlier try; preferring them keeps tries from circling
     */
    record Supply(Cells blocked, Cells usable, Cells plentiful, Cells neverScarce) {}

    private final OpenLines lines;
    private final int[] runStarts;
    private final Cells[] runCells;
    private final long[] runHashes;
    private final GainCache gains;
    private int runs;
    /** For the best cut of a run's first lines: its cost, where its last group starts, and its last plentiful cell. */
    private final int[] costs;

    private final int[] groupStarts;
    private final int[] lastTaken;

    Grouping(OpenLines lines, GainCache gains) {
        this.lines = lines;
        this.gains = gains;
        runCells = new Cells[lines.count()];
        runHashes = new long[lines.count()];
        runStarts = new int[lines.count() + 1];
        costs = new int[lines.count() + 1];
        groupStarts = new int[lines.count() + 1];
        lastTaken = new int[lines.count() + 1];
        for (int line = 0; line < lines.count(); line++) {
            if (line == 0 || lines.get(line).and(lines.get(line - 1)).size() < 2) {
                runCells[runs] = lines.get(line);
                runStarts[runs++] = line;
            } else {
                runCells[runs - 1] = runCells[runs - 1].or(lines.get(line));
            }
            runHashes[runs - 1] = hash(runHashes[runs - 1], lines.get(line));
        }
        runStarts[runs] = lines.count();
    }

    int runs() {
        return runs;
    }

    /** A run's first line. The run ends where the next starts. */
    int start(int run) {
        return runStarts[run];
    }

    boolean holds(int run, int cell) {
        return runCells[run].has(cell);
    }

    /**
     * How much less a run would cost after a new cut.
     *
     * @param choices at the first line of each of today's groups, the cells common to its lines; elsewhere null
     */
    int gain(int run, @Nullable Cells[] choices, Supply supply) {
        long hash = 0;
        for (int line = runStarts[run]; line < runStarts[run + 1]; line++) {
            hash = 2 * hash + (choices[line] == null ? 0 : 1);
        }
        Cells cells = runCells[run];
        hash = hash(hash + runHashes[run], cells.and(supply.blocked()));
        hash = hash(hash, cells.and(supply.usable()));
        hash = hash(hash, cells.and(supply.plentiful()));
        hash = Key.mix(hash(hash, cells.and(supply.neverScarce())));
        int gain = gains.get(hash);
        if (gain == GainCache.ABSENT) {
            int cost = 0;
            for (int line = runStarts[run]; line < runStarts[run + 1]; line++) {
                Cells common = choices[line];
                cost += common == null ? 0 : cost(common, supply);
            }
            gain = Math.max(0, cost - cut(run, supply));
            gains.put(hash, gain);
        }
        return gain;
    }

    private static long hash(long before, Cells cells) {
        return (Long.rotateLeft(before, 29) + cells.low() + Long.rotateLeft(cells.high() * ODD_NUMBER, 32))
                * ODD_NUMBER;
    }

    /** What a group with these cells to choose from costs. */
    private static int cost(Cells choices, Supply supply) {
        Cells usable = choices.and(supply.usable());
        int scarce = Math.max(0, 2 - usable.and(supply.plentiful()).size());
        return usable.size() < 2 ? IMPOSSIBLE : cost(usable, scarce, supply);
    }

    private static int cost(Cells usable, int scarce, Supply supply) {
        int choices = usable.size();
        return GROUP
                + SCARCE_CELL * scarce
                + ONCE_SCARCE_CELL
                        * Math.max(0, 2 - usable.and(supply.neverScarce()).size())
                + (choices == 2 ? ONLY_TWO_CHOICES : choices == 3 ? ONLY_THREE_CHOICES : 0);
    }

    /** Finds the cheapest cut of a run by dynamic programming, and returns its cost. {@link #groupStart} reads it. */
    int cut(int run, Supply supply) {
        int start = runStarts[run];
        costs[start] = 0;
        lastTaken[start] = -1;
        for (int end = start + 1; end <= runStarts[run + 1]; end++) {
            Cells last = lines.get(end - 1);
            costs[end] = last.meets(supply.blocked()) ? costs[end - 1] : IMPOSSIBLE;
            groupStarts[end] = end - 1;
            lastTaken[end] = lastTaken[end - 1];
            for (int first = end - 1; first >= start && !lines.get(first).meets(supply.blocked()); first--) {
                Cells usable = last.and(lines.get(first)).and(supply.usable());
                if (usable.size() < 2) {
                    break;
                }
                // Neighbouring groups overlap, so each counts only the plentiful cells beyond those already taken.
                Cells plentiful = usable.and(supply.plentiful());
                int one = lastTaken[first] < 0 ? plentiful.first() : plentiful.after(lastTaken[first]);
                int two = one < 0 ? -1 : plentiful.after(one);
                int cost = costs[first] + cost(usable, one < 0 ? 2 : two < 0 ? 1 : 0, supply);
                if (cost < costs[end]) {
                    costs[end] = cost;
                    groupStarts[end] = first;
                    lastTaken[end] = Math.max(lastTaken[first], Math.max(one, two));
                }
            }
        }
        return costs[runStarts[run + 1]];
    }

    /** In the last cut, the first line of the group that ends just before this line. */
    int groupStart(int end) {
        return groupStarts[end];
    }
}
