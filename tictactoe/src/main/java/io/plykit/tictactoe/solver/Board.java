package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position of up to 128 cells that can arise in play. Player 1 is X and moves first; player 2 is O.
 *
 * <pre>{@code
 * Board board = Board.parse(Shape.square(3), "x.o/.../...").play(new Square(1, 1));   // X-O-X----
 * }</pre>
 */
public final class Board {
    /** The most squares that a board may have. */
    public static final int MAX_SQUARES = 128;

    final Grid grid;
    final Cells x;
    final Cells o;

    Board(Grid grid, Cells x, Cells o) {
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
        return new Board(Grid.of(shape), Cells.NONE, Cells.NONE);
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
        return winner() != 0 || free().isEmpty() ? 0 : 1 + x.size() - o.size();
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
        Cells free = turn() == 0 ? Cells.NONE : free();
        for (int cell = free.first(); cell >= 0; cell = free.after(cell)) {
            moves.add(grid.square(cell));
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
        int cell = grid.cell(square);
        if (!free().has(cell)) {
            throw new IllegalArgumentException("square " + square + " is occupied");
        }
        return after(cell);
    }

    Board after(int cell) {
        return x.size() == o.size() ? new Board(grid, x.with(cell), o) : new Board(grid, x, o.with(cell));
    }

    Cells free() {
        return grid.all.minus(x).minus(o);
    }

    /** An unfinished board as the search sees it, when it asks whether this player wins. */
    Position attackedBy(int player) {
        return player == 1 ? Position.of(grid, x, o) : Position.of(grid, o, x);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && x.equals(board.x) && o.equals(board.o) && shape().equals(board.shape());
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, o, shape());
    }

    /** The cells row by row, as {@code X}, {@code O} and {@code -}. */
    @Override
    public String toString() {
        return grid.text(x, o);
    }
}
