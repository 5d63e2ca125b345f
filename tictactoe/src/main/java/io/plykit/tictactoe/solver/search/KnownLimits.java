package io.plykit.tictactoe.solver.search;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Symmetries;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Search} has learnt about a position with the attacker to move. In its table it is
 *
 * <pre>
 * | move (8) | enough (8) | tooFew (8) |    | zone (2 longs) |
 * </pre>
 *
 * @param enough the fewest moves known to win, or 0
 * @param move the first of those
 * @param tooFew the most moves known not to win
 * @param zone the cells that the defender needs against those
 */
record KnownLimits(int enough, int move, int tooFew, Cells zone) {
    static final int LONGS = 3;

    private static final KnownLimits NOTHING = new KnownLimits(0, 0, 0, Cells.NONE);

    static KnownLimits unpack(long @Nullable [] value) {
        if (value == null) {
            return NOTHING;
        }
        int bytes = (int) value[0];
        return new KnownLimits((bytes >> 8) & 255, bytes >> 16, bytes & 255, new Cells(value[1], value[2]));
    }

    long[] pack() {
        return new long[] {(move << 16) | (enough << 8) | tooFew, zone.low(), zone.high()};
    }

    KnownLimits mirrored(Symmetries symmetries, int symmetry) {
        return new KnownLimits(enough, symmetries.map(symmetry, move), tooFew, symmetries.map(symmetry, zone));
    }

    KnownLimits withWin(int moves, int firstMove) {
        return new KnownLimits(moves, firstMove, tooFew, zone);
    }

    KnownLimits withHold(int moves, Cells needed) {
        return new KnownLimits(enough, move, moves, needed);
    }
}
