package io.plykit.tictactoe.solver.grid;

/** The two players in a search: the one whose win is in question, and the other. */
public enum Side {
    ATTACKER,
    DEFENDER;

    public Side other() {
        return this == ATTACKER ? DEFENDER : ATTACKER;
    }
}
