package io.plykit.server.rules;

import io.plykit.chess.Position;
import io.plykit.tictactoe.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Which game is played, from what start, and at what pace.
 *
 * @param rows like {@code cols} and {@code k}, 0 for chess
 * @param fen a chess game's start, or null for the usual one
 */
public record Setup(
        String game,
        int rows,
        int cols,
        int k,
        @Nullable String fen,
        boolean chess960,
        @Nullable TimeControl clock) {
    public static final String CHESS = "chess";
    public static final String TICTACTOE = "tictactoe";

    public static Setup ticTacToe(Shape shape, @Nullable TimeControl clock) {
        return new Setup(TICTACTOE, shape.rows(), shape.cols(), shape.k(), null, false, clock);
    }

    public static Setup chess(Position start, @Nullable TimeControl clock) {
        boolean usual =
                !start.isChess960() && start.fen().equals(Position.start().fen());
        return new Setup(CHESS, 0, 0, 0, usual ? null : start.fen(), start.isChess960(), clock);
    }

    public boolean isChess() {
        return game.equals(CHESS);
    }

    public Shape shape() {
        return new Shape(rows, cols, k);
    }

    Position startPosition() {
        if (fen == null) {
            return Position.start();
        }
        return chess960 ? Position.fromChess960Fen(fen) : Position.fromFen(fen);
    }

    /** The seat to move when {@code ply} moves are played. Seat 1 is X or White, but a FEN may have Black begin. */
    public int seatToMove(int ply) {
        int blackBegins = fen != null && fen.contains(" b ") ? 1 : 0;
        return (ply + blackBegins) % 2 + 1;
    }

    /** An estimate, on the high side, of the heap that a cached game takes. A large board starts with tables. */
    public int heapBytes(int plies) {
        return ((long) rows * cols <= 1024 ? 2048 : 40_000) + 320 * plies;
    }

    public Board newBoard() {
        return isChess() ? new ChessBoard(this) : new TicTacToeBoard(shape());
    }
}
