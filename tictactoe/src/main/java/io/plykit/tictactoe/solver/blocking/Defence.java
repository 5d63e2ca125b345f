package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.Cells;

/**
 * A strategy that blocks some lines.
 *
 * @param zone the cells that it uses; it holds even if the attacker is given every other cell
 * @param text its parts as a proof writes them, each after a space; empty unless a proof is being written
 */
public record Defence(Cells zone, String text) {
    /** The defence of no lines. */
    static final Defence NOTHING = new Defence(Cells.NONE, "");
}
