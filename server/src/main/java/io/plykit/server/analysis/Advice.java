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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tic-tac-toe solver and computer opponent, held to a time and a size that a shared server can give. */
public final class Advice {
    private static final long TABLE_BYTES = 24 << 20;
    private static final Duration FOR_BOARD = Duration.ofMillis(500);
    private static final Duration FOR_CELLS = Duration.ofMillis(1500);
    private static final Duration FOR_HINT = Duration.ofMillis(500);

    private Advice() {}

    /** The board as it was read, its verdict, and for each empty cell the verdict after it is played. */
    public static Map<String, Object> solve(Shape shape, String text) {
        return solve(shape, text, FOR_CELLS, FOR_BOARD);
    }

    static Map<String, Object> solve(Shape shape, String text, Duration forCells, Duration forBoard) {
        Board board;
        try {
            board = Board.parse(shape, text);
        } catch (IllegalArgumentException e) {
            Map<String, Object> facts =
                    shape.squares() > Board.MAX_SQUARES ? Map.of("maxCells", Board.MAX_SQUARES) : Map.of();
            throw new Refusal(422, "That board cannot be solved: " + e.getMessage() + ".", facts);
        }
        var solver = new Solver(TABLE_BYTES);
        var cells = new LinkedHashMap<String, String>();
        solver.solveMoves(board, forCells).forEach((move, solution) -> cells.put(move.toString(), verdict(solution)));
        Solution whole = solver.solve(board, forBoard);
        // The cells share their time, so the move that proves the board's verdict may not be settled among them.
        if (!whole.bestPlay().isEmpty()) {
            Verdict after = afterBestMove(whole.verdict().orElseThrow(), board.turn());
            cells.put(whole.bestPlay().get(0).toString(), after.toString());
        }
        return Map.of("board", board.toString(), "verdict", verdict(whole), "cells", cells);
    }

    /** A verdict counts the winner's moves, so only the winner's own move shortens it. */
    private static Verdict afterBestMove(Verdict verdict, int mover) {
        return verdict.winner() == mover ? new Verdict(mover, verdict.moves() - 1) : verdict;
    }

    private static String verdict(Solution solution) {
        return solution.verdict().map(Verdict::toString).orElse("unknown");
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
