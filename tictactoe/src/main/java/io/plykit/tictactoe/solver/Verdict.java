package io.plykit.tictactoe.solver;

/**
 * The outcome of a position under best play.
 *
 * @param winner 1 if X can force a win, 2 if O can, and 0 if neither can
 * @param moves the fewest further moves of the winner's own that force the win; 0 if it has a line, and for a draw
 */
public record Verdict(int winner, int moves) {
    /** Neither side can force a win. */
    public static final Verdict DRAW = new Verdict(0, 0);

    /** Throws an {@link IllegalArgumentException} if the numbers are no verdict. */
    public Verdict {
        if (winner < 0 || winner > 2 || moves < 0 || (winner == 0 && moves != 0)) {
            throw new IllegalArgumentException("no verdict has winner " + winner + " and " + moves + " moves");
        }
    }

    /** {@code Xn}, {@code On} or {@code D}. */
    @Override
    public String toString() {
        return winner == 0 ? "D" : name(winner) + moves;
    }

    static String name(int player) {
        return player == 1 ? "X" : "O";
    }
}
