package io.plykit.tictactoe;

import org.jspecify.annotations.Nullable;

/** Judges n in a row on n by n. Player 1 adds one to a line's counter and player 2 takes one, so n or -n is a win. */
final class WholeLineReferee implements Referee {
    private final int n;
    /** The rows' counters, then the columns'. */
    private final Counters counters;

    private int diagonal;
    private int antiDiagonal;

    WholeLineReferee(int n) {
        this.n = n;
        this.counters = new Counters(2 * n);
    }

    @Override
    public @Nullable Line judge(int row, int col, int player) {
        int sign = 3 - 2 * player;
        int full = sign * n;
        if (counters.add(row, sign) == full) {
            return new Line(new Square(row, 0), 0, 1, n);
        }
        if (counters.add(n + col, sign) == full) {
            return new Line(new Square(0, col), 1, 0, n);
        }
        if (row == col) {
            diagonal += sign;
            if (diagonal == full) {
                return new Line(new Square(0, 0), 1, 1, n);
            }
        }
        if (row + col == n - 1) {
            antiDiagonal += sign;
            if (antiDiagonal == full) {
                return new Line(new Square(0, n - 1), 1, -1, n);
            }
        }
        return null;
    }
}
