package io.plykit.tictactoe;

/**
 * A kind of game: {@code k} marks in a row win, on a board of {@code rows} by {@code cols}.
 *
 * @param rows from 1 to {@link #MAX_SIDE}
 * @param cols from 1 to {@link #MAX_SIDE}
 * @param k from 2 to the longer side
 */
public record Shape(int rows, int cols, int k) {
    /** The most rows or columns that a board may have. */
    public static final int MAX_SIDE = 1_000_000_000;

    /** Checks the limits, and throws an {@link IllegalArgumentException} that names the one exceeded. */
    public Shape {
        requireRange("rows", rows, 1, MAX_SIDE);
        requireRange("cols", cols, 1, MAX_SIDE);
        if (rows == 1 && cols == 1) {
            throw new IllegalArgumentException("a board needs at least 2 squares");
        }
        requireRange("k", k, 2, Math.max(rows, cols));
    }

    /**
     * The n by n board, where a whole row, column or diagonal wins.
     *
     * @throws IllegalArgumentException unless n is from 2 to {@link #MAX_SIDE}
     */
    public static Shape square(int n) {
        requireRange("the size", n, 2, MAX_SIDE);
        return new Shape(n, n, n);
    }

    /** The number of squares. */
    public long squares() {
        return (long) rows * cols;
    }

    /** Whether this square is on the board. */
    public boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    /** The shape as {@code rows,cols,k}. */
    @Override
    public String toString() {
        return rows + "," + cols + "," + k;
    }

    private static void requireRange(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
