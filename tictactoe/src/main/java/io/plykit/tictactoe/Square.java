package io.plykit.tictactoe;

/** A square of a board. Rows and columns count from 0, at the top left. */
public record Square(int row, int col) {
    /** The square as {@code row,col}. */
    @Override
    public String toString() {
        return row + "," + col;
    }
}
