package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.Status;
import io.plykit.tictactoe.TicTacToe;
import io.plykit.tictactoe.solver.grid.Grid;
import io.plykit.tictactoe.solver.grid.Symmetries;
import io.plykit.tictactoe.solver.opponent.Opponent;
import io.plykit.tictactoe.solver.resources.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An opponent for any board. It plays perfectly when the {@link Solver} finishes in time. On a large board it searches
 * for forced wins of both sides, and looks ahead. Chance decides between moves of about equal worth there, and on a
 * small board between moves that mirror each other.
 *
 * <pre>{@code
 * Square reply = Computer.move(new Shape(15, 15, 5), List.of(new Square(7, 7)), Duration.ofMillis(500));
 * }</pre>
 */
public final class Computer {
    private static final long TABLE_BYTES = 24 << 20;
    /** Up to this size the solver gets all the time. Above it, the solver seldom finishes, and gets a brief try. */
    private static final int SMALL_BOARD = 64;

    private static final long BRIEF_NODES = 20_000;

    private Computer() {}

    /**
     * Chooses the next move. It is thread-safe, and its tables take at most 24 MiB. Reading the moves takes time in
     * proportion to their number, whatever the limit. On more than 64 squares it needs a few seconds at most, however
     * long the limit is.
     *
     * @param moves the game so far, X's move first
     * @throws IllegalArgumentException if one of the moves is outside the board or on an occupied square
     * @throws IllegalStateException if the game has ended
     */
    public static Square move(Shape shape, List<Square> moves, Duration limit) {
        var deadline = new Deadline(limit);
        var game = new TicTacToe(shape);
        for (Square move : moves) {
            game.move(move.row(), move.col(), 1 + (int) (game.moveCount() % 2));
        }
        if (game.status() != Status.PLAYING) {
            throw new IllegalStateException("the game is over");
        }
        var random = new SplittableRandom();
        Square solved = shape.squares() <= Board.MAX_SQUARES ? solversMove(shape, moves, deadline, random) : null;
        return solved != null ? solved : Opponent.move(shape, moves, deadline, random);
    }

    /** The solver sees the board turned or reflected at random, which varies its choice among equal moves. */
    private static @Nullable Square solversMove(
            Shape shape, List<Square> moves, Deadline deadline, RandomGenerator random) {
        Board board = Board.empty(shape);
        Grid grid = board.grid;
        var symmetries = new Symmetries(grid);
        int symmetry = random.nextInt(symmetries.count());
        for (Square move : moves) {
            board = board.after(symmetries.map(symmetry, grid.cell(move)));
        }
        var solver = new Solver(TABLE_BYTES);
        Square move = grid.size <= SMALL_BOARD
                ? solver.choose(board, deadline)
                : solver.provedMove(board, deadline.part(0.25), BRIEF_NODES);
        return move == null ? null : grid.square(symmetries.map(Symmetries.inverse(symmetry), grid.cell(move)));
    }
}
