package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position of up to 64 cells that can arise in play. Player 1 is X and moves first; player 2 is O.
 *
 * <pre>{@code
 * Board board = Board.parse(Shape.square(3), "x.o/.../...").play(new Square(1, 1));   // X-O-X----
 * }</pre>
 */
public final class Board {
    /** The most squares that a board may have. */
    public static final int MAX_SQUARES = 64;

    final Grid grid;
    final long x;
    final long o;

    Board(Grid grid, long x, long o) {
        this.grid = grid;
        this.x = x;
        this.o = o;
    }

    /**
     * The board before the first move.
     *
     * @throws IllegalArgumentException if the shape has more than {@link #MAX_SQUARES} squares
     */
    public static Board empty(Shape shape) {
        return new Board(Grid.of(shape), 0, 0);
    }

    /**
     * Reads cells row by row: {@code X} or {@code x}; {@code O}, {@code o} or {@code 0}; and {@code -}, {@code .} or
     * {@code _} for empty. Slashes or white space may part the rows.
     *
     * @throws IllegalArgumentException with the reason, if the text is no board of this shape or cannot arise in play
     */
    public static Board parse(Shape shape, String text) {
        return BoardText.read(Grid.of(shape), text);
    }

    /** The board's size, and how many in a row win. */
    public Shape shape() {
        return grid.shape;
    }

    /** The player to move, or 0 if the game has ended. */
    public int turn() {
        return winner() != 0 || free() == 0 ? 0 : 1 + Long.bitCount(x | o) % 2;
    }

    /** The player who has a line, or 0. */
    public int winner() {
        if (grid.hasLine(x)) {
            return 1;
        }
        return grid.hasLine(o) ? 2 : 0;
    }

    /** The squares that can be played, row by row; none if the game has ended. */
    public List<Square> legalMoves() {
        var moves = new ArrayList<Square>();
        for (long rest = turn() == 0 ? 0 : free(); rest != 0; rest &= rest - 1) {
            moves.add(grid.square(Grid.first(rest)));
        }
        return List.copyOf(moves);
    }

    /**
     * The board after the player to move has taken this square.
     *
     * @throws IllegalArgumentException if the square is outside the board or occupied
     * @throws IllegalStateException if the game has ended
     */
    public Board play(Square square) {
        if (turn() == 0) {
            throw new IllegalStateException("the game is over");
        }
        if (!shape().contains(square.row(), square.col())) {
            throw new IllegalArgumentException("square " + square + " is outside the board");
        }
        int cell = square.row() * shape().cols() + square.col();
        if ((free() & (1L << cell)) == 0) {
            throw new IllegalArgumentException("square " + square + " is occupied");
        }
        return after(cell);
    }

    Board after(int cell) {
        long mark = 1L << cell;
        return Long.bitCount(x | o) % 2 == 0 ? new Board(grid, x | mark, o) : new Board(grid, x, o | mark);
    }

    long free() {
        return grid.all & ~(x | o);
    }

    long marks(int player) {
        return player == 1 ? x : o;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && x == board.x && o == board.o && shape().equals(board.shape());
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, o, shape());
    }

    /** The cells row by row, as {@code X}, {@code O} and {@code -}. */
    @Override
    public String toString() {
        var cells = new char[grid.size];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = "-XO".charAt((int) (((x >>> cell) & 1) + 2 * ((o >>> cell) & 1)));
        }
        return new String(cells);
    }
}
