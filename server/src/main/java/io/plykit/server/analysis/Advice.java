package io.plykit.server.analysis;

import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.play.Refusal;
import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TicTacToeBoard;
import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Computer;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import io.plykit.tictactoe.solver.Verdict;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tic-tac-toe solver and computer opponent, held to a time and a size that a shared server can give. */
public final class Advice {
    private static final long TABLE_BYTES = 24 << 20;
    private static final String UNKNOWN = "unknown";
    /** The board's winner is sought first, then the cells, and then the board's fewest moves, all in this time. */
    private static final Duration IN_ALL = Duration.ofSeconds(2);

    private static final Duration FOR_WINNER = Duration.ofMillis(1750);
    private static final Duration FOR_CELLS = Duration.ofMillis(1500);
    private static final Duration FOR_HINT = Duration.ofMillis(500);

    private Advice() {}

    /** The board as it was read, its verdict, and for each empty cell the verdict after it is played. */
    public static Map<String, Object> solve(Shape shape, String text) {
        return solve(shape, text, FOR_WINNER, FOR_CELLS, IN_ALL);
    }

    static Map<String, Object> solve(Shape shape, String text, Duration forWinner, Duration forCells, Duration inAll) {
        Board board;
        try {
            board = Board.parse(shape, text);
        } catch (IllegalArgumentException e) {
            Map<String, Object> facts =
                    shape.squares() > Board.MAX_SQUARES ? Map.of("maxCells", Board.MAX_SQUARES) : Map.of();
            throw new Refusal(422, "That board cannot be solved: " + e.getMessage() + ".", facts);
        }
        var solver = new Solver(TABLE_BYTES);
        long start = System.nanoTime();
        Solution whole = solver.solveWinner(board, forWinner);
        var cells = new LinkedHashMap<String, String>();
        solver.solveMoves(board, Collections.min(List.of(forCells, timeLeft(inAll, start))))
                .forEach((move, solution) -> cells.put(move.toString(), solution.toString()));
        if (whole.verdict().isEmpty()) {
            Solution again = solver.solve(board, timeLeft(inAll, start));
            whole = again.winner().isPresent() ? again : whole;
        }
        return Map.of("board", board.toString(), "verdict", reconcile(whole, board.turn(), cells), "cells", cells);
    }

    private static Duration timeLeft(Duration limit, long startNanos) {
        Duration left = limit.minusNanos(System.nanoTime() - startNanos);
        return left.isNegative() ? Duration.ZERO : left;
    }

    /**
     * The board and its cells are searched apart, so what is proved of one may be open in the other. This completes the
     * cells, and returns the board's verdict.
     */
    private static String reconcile(Solution whole, int turn, Map<String, String> cells) {
        String mover = turn == 1 ? "X" : "O";
        if (whole.winner().isEmpty()) {
            return cells.values().stream().anyMatch(cell -> cell.startsWith(mover)) ? mover : UNKNOWN;
        }
        String winner = whole.toString().substring(0, 1);
        if (whole.winner().getAsInt() == 3 - turn) {
            cells.replaceAll((move, cell) -> cell.equals(UNKNOWN) ? winner : cell);
        }
        if (!whole.bestPlay().isEmpty()) {
            String best = whole.bestPlay().get(0).toString();
            whole.verdict()
                    .ifPresent(verdict ->
                            cells.put(best, afterBestMove(verdict, turn).toString()));
            cells.replace(best, UNKNOWN, winner);
        }
        return whole.toString();
    }

    /** A verdict counts the winner's moves, so only the winner's own move shortens it. */
    private static Verdict afterBestMove(Verdict verdict, int mover) {
        return verdict.winner() == mover ? new Verdict(mover, verdict.moves() - 1) : verdict;
    }

    /** The computer's choice for the side to move, as the body of a move. */
    public static Map<String, Object> hint(Match match) {
        if (!match.setup().game().equals(Setup.TICTACTOE)) {
            throw new Refusal(404, "The computer plays only tic-tac-toe.");
        }
        Progress now = match.catchUp();
        if (now.status().ended()) {
            throw new Refusal(422, "The game has ended.");
        }
        List<Square> moves = now.moves().stream().map(TicTacToeBoard::square).toList();
        return Map.of(
                "ply",
                now.ply(),
                "move",
                Computer.move(match.setup().shape(), moves, FOR_HINT).toString());
    }
}
