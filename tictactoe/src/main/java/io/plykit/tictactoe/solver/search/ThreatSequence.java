package io.plykit.tictactoe.solver.search;

import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.resources.Budget;

/**
 * Looks for a win in which every move threatens to complete a line, so that every reply is forced. Each threat must
 * build on the one before, which keeps the search tiny; it may miss a win of more than two moves.
 */
public final class ThreatSequence {
    private final Grid grid;
    private final Budget budget;
    private long played;
    private long replies;

    public ThreatSequence(Grid grid, Budget budget) {
        this.grid = grid;
        this.budget = budget;
    }

    /** Whether the attacker, to move, wins so within this many moves. Neither side may have a threat already. */
    public boolean wins(long attacker, long defender, int moves) {
        return moves >= 2 && extend(attacker, defender, moves, grid.lines, grid.all);
    }

    /** The only cells on which one more defender's mark could upset the sequence last found. */
    public long defences(long attacker, long defender) {
        return played | replies | threatening(grid.lines, defender | replies, attacker, 1);
    }

    private boolean extend(long attacker, long defender, int moves, long[] lines, long allowed) {
        for (long rest = threatening(lines, attacker, defender, 2) & allowed; rest != 0; rest &= rest - 1) {
            long move = Long.lowestOneBit(rest);
            long[] through = grid.linesThrough[Grid.first(move)];
            long threats = Grid.threats(through, attacker | move, defender);
            if (Grid.several(threats)) {
                played = move | threats;
                replies = 0;
                return true;
            }
            if (moves > 2) {
                budget.countNode();
                long counters =
                        Grid.threats(grid.linesThrough[Grid.first(threats)], defender | threats, attacker | move);
                if (!Grid.several(counters)
                        && extend(
                                attacker | move,
                                defender | threats,
                                moves - 1,
                                through,
                                counters == 0 ? grid.all : counters)) {
                    played |= move;
                    replies |= threats;
                    return true;
                }
            }
        }
        return false;
    }

    /** The cells missing from open lines that lack from {@code fewest} to two. */
    private static long threatening(long[] lines, long own, long other, int fewest) {
        long cells = 0;
        for (long line : lines) {
            int lacking = Long.bitCount(line & ~own);
            if (lacking <= 2 && lacking >= fewest && (line & other) == 0) {
                cells |= line & ~own;
            }
        }
        return cells;
    }
}
