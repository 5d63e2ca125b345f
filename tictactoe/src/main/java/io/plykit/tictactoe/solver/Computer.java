package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.Status;
import io.plykit.tictactoe.TicTacToe;
import io.plykit.tictactoe.solver.opponent.LargeBoardPlayer;
import io.plykit.tictactoe.solver.resources.Budget;
import java.time.Duration;
import java.util.List;

/**
 * An opponent for any board. It plays perfectly when the {@link Solver} finishes in time. Otherwise it takes a win,
 * blocks a threat, and builds the lines that promise most.
 *
 * <pre>{@code
 * Square reply = Computer.move(new Shape(15, 15, 5), List.of(new Square(7, 7)), Duration.ofMillis(500));
 * }</pre>
 */
public final class Computer {
    private static final long TABLE_BYTES = 24 << 20;

    private Computer() {}

    /**
     * Chooses the next move. It is thread-safe, and its tables take at most 24 MiB. Reading the moves takes time in
     * proportion to their number, whatever the limit.
     *
     * @param moves the game so far, X's move first
     * @throws IllegalArgumentException if one of the moves is outside the board or on an occupied square
     * @throws IllegalStateException if the game has ended
     */
    public static Square move(Shape shape, List<Square> moves, Duration limit) {
        var budget = new Budget();
        budget.start(limit);
        var game = new TicTacToe(shape);
        for (Square move : moves) {
            game.move(move.row(), move.col(), 1 + (int) (game.moveCount() % 2));
        }
        if (game.status() != Status.PLAYING) {
            throw new IllegalStateException("the game is over");
        }
        if (shape.squares() > Board.MAX_SQUARES) {
            return new LargeBoardPlayer(shape, moves, budget).choose();
        }
        Board board = Board.empty(shape);
        for (Square move : moves) {
            board = board.play(move);
        }
        return new Solver(TABLE_BYTES).choose(board, limit);
    }
}
