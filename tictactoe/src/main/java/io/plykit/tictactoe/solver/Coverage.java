package io.plykit.tictactoe.solver;

/** How much of a solution {@link Solver#prove} had time to prove. */
public enum Coverage {
    /** No value was known, or time ran out first. What was written is no proof. */
    NOTHING,
    /** Who wins, but not in how many moves. */
    WINNER,
    /** The whole verdict: a draw, or the winner and its number of moves. */
    VERDICT
}
