package io.plykit.tictactoe.solver.search;

import io.plykit.tictactoe.solver.blocking.Blockade;
import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.resources.Budget;
import io.plykit.tictactoe.solver.resources.Table;

/**
 * Decides whether one side, the attacker, can force a line within so many of its own moves. It is a depth-first search
 * of the real game, in which the defender's threats count too. Neither side may have a line already.
 */
public final class Search {
    /** More moves than any board has room for. */
    public static final int UNLIMITED = Long.SIZE;
    /** With fewer moves left, searching them is cheaper than seeking a blockade. */
    private static final int BLOCKADE_DEPTH = 6;

    public final Grid grid;
    private final Symmetries symmetries;
    private final Budget budget;
    private final Table table;
    private final Blockade blockade;
    private final ThreatSequence sequence;
    private final CellWeights[] movesByMarks;
    private final long[] lacking;

    public Search(Grid grid, long bytes, Budget budget) {
        this.grid = grid;
        this.budget = budget;
        symmetries = new Symmetries(grid);
        table = new Table(bytes / 2);
        blockade = new Blockade(grid, symmetries, new Table(bytes / 2), budget);
        sequence = new ThreatSequence(grid, budget);
        lacking = new long[grid.lines.length];
        movesByMarks = new CellWeights[grid.size + 1];
        for (int marks = 0; marks <= grid.size; marks++) {
            movesByMarks[marks] = new CellWeights();
        }
    }

    /** Whether the attacker wins, when it is to move. */
    public boolean winsMoving(long attacker, long defender, int limit) {
        budget.countNode();
        int moves = Math.min(limit, (grid.size - Long.bitCount(attacker | defender) + 1) / 2);
        long live = 0;
        long mustBlock = 0;
        int count = 0;
        for (long line : grid.lines) {
            if ((line & defender) == 0) {
                long missing = line & ~attacker;
                if (!Grid.several(missing)) {
                    return moves > 0;
                }
                live |= line;
                if (Long.bitCount(missing) <= moves) {
                    lacking[count++] = missing;
                }
            } else if ((line & attacker) == 0) {
                live |= line;
                mustBlock |= Grid.several(line & ~defender) ? 0 : line & ~defender;
            }
        }
        if (count == 0 || Grid.several(mustBlock)) {
            return false;
        }
        if (mustBlock != 0) {
            return winsWaiting(attacker | mustBlock, defender, moves - 1);
        }
        if (sequence.wins(attacker, defender, moves)) {
            return true;
        }
        return moves > 2 && recallOrSearch(attacker, defender, moves, grid.all & ~live, count);
    }

    /**
     * The key is the least image of the position, with each dead cell given to both sides. The value is
     * | fewest moves known to win, or 0 (8) | most moves known not to (8) |.
     */
    private boolean recallOrSearch(long attacker, long defender, int moves, long dead, int count) {
        symmetries.reduce(attacker | dead, defender | dead);
        long key1 = symmetries.first;
        long key2 = symmetries.second;
        int entry = table.find(key1, key2);
        long known = entry == Table.ABSENT ? 0 : table.value(entry);
        long enough = known >> 8;
        long tooFew = known & 255;
        if (moves <= tooFew || (enough != 0 && moves >= enough)) {
            return moves > tooFew;
        }
        long before = budget.nodes();
        boolean wins =
                !(moves >= BLOCKADE_DEPTH && blockade.holds(lacking, count)) && tryMoves(attacker, defender, moves);
        table.put(key1, key2, wins ? ((long) moves << 8) | tooFew : (enough << 8) | moves, budget.nodes() - before);
        return wins;
    }

    private boolean tryMoves(long attacker, long defender, int moves) {
        CellWeights cells = weigh(attacker, moves, defender, moves - 1);
        for (long rest = cells.undominated(); rest != 0; ) {
            long move = 1L << cells.best(rest);
            if (winsWaiting(attacker | move, defender, moves - 1)) {
                return true;
            }
            rest ^= move;
        }
        return false;
    }

    /** Whether the attacker wins, when the defender is to move. */
    public boolean winsWaiting(long attacker, long defender, int moves) {
        budget.countNode();
        if (moves == 0 || Grid.threats(grid.lines, defender, attacker) != 0) {
            return false;
        }
        long threats = Grid.threats(grid.lines, attacker, defender);
        if (threats != 0) {
            return Grid.several(threats) || winsMoving(attacker, defender | threats, moves);
        }
        long defences = grid.all;
        if (sequence.wins(attacker, defender, moves)) {
            defences = sequence.defences(attacker, defender);
        } else if (moves <= 2) {
            return false;
        }
        CellWeights cells = weigh(defender, moves, attacker, moves);
        for (long rest = cells.undominated() & defences; rest != 0; ) {
            long move = 1L << cells.best(rest);
            if (!winsMoving(attacker, defender | move, moves)) {
                return false;
            }
            rest ^= move;
        }
        return cells.live() != 0;
    }

    /** Weighs the lines that each side could still fill in the moves that it has. */
    public CellWeights weigh(long mover, int moverMoves, long other, int otherMoves) {
        CellWeights cells = movesByMarks[Long.bitCount(mover | other)];
        cells.clear();
        for (long line : grid.lines) {
            long missing = line & ~(mover | other);
            int size = Long.bitCount(missing);
            long weight = ((line & other) == 0 && size <= moverMoves ? CellWeights.weight(size) : 0)
                    + ((line & mover) == 0 && size <= otherMoves ? CellWeights.weight(size) : 0);
            if (weight != 0) {
                cells.add(missing, weight);
            }
        }
        return cells;
    }
}
