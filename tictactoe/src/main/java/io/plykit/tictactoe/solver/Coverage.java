package io.plykit.tictactoe.solver;

/** How much {@link Solver#prove} has proved: what the solution knows, or less if time ran out. */
public enum Coverage {
    /** No value was known, or time ran out first. What was written is no proof. */
    NOTHING,
    /** Who wins, but not in how many moves. */
    WINNER,
    /** The whole verdict: a draw, or the winner and its number of moves. */
    VERDICT
}
