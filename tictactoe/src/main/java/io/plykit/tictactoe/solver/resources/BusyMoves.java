package io.plykit.tictactoe.solver.resources;

import io.plykit.tictactoe.solver.grid.CellWeights;
import io.plykit.tictactoe.solver.grid.Cells;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The moves that some thread is searching now. All threads search the same tree, and this spreads them over it: where
 * every move must be searched, a thread takes one that is not busy, and joins another thread only if none is left. It
 * is advice only, so a lost or stale entry can cost time, but cannot change a result.
 */
public final class BusyMoves {
    private static final int SLOTS = 1 << 10;

    private final AtomicLongArray slots = new AtomicLongArray(SLOTS);

    /** Marks the heaviest idle move as busy and returns it; or else the heaviest of all. */
    public int enter(Key position, Cells moves, CellWeights weights) {
        for (Cells rest = moves; !rest.isEmpty(); ) {
            int move = weights.heaviest(rest);
            if (!isBusy(position, move)) {
                enter(position, move);
                return move;
            }
            rest = rest.without(move);
        }
        return weights.heaviest(moves);
    }

    /** Marks a move as busy, whether or not it is already. */
    public void enter(Key position, int move) {
        long name = name(position, move);
        slots.setOpaque(slot(name), name);
    }

    public boolean isBusy(Key position, int move) {
        long name = name(position, move);
        return slots.getOpaque(slot(name)) == name;
    }

    public void leave(Key position, int move) {
        slots.setOpaque(slot(name(position, move)), 0);
    }

    private static long name(Key position, int move) {
        return Key.mix(position.hash() + move + 1);
    }

    private static int slot(long name) {
        return (int) name & (SLOTS - 1);
    }
}
