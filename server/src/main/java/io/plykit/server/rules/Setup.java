package io.plykit.server.rules;

import io.plykit.tictactoe.Shape;

/** Which game is played, and on what board. The numbers are 0 for chess. */
public record Setup(String game, int rows, int cols, int k) {
    public static final Setup CHESS = new Setup("chess", 0, 0, 0);
    public static final String TICTACTOE = "tictactoe";

    public static Setup ticTacToe(Shape shape) {
        return new Setup(TICTACTOE, shape.rows(), shape.cols(), shape.k());
    }

    public Shape shape() {
        return new Shape(rows, cols, k);
    }

    /** An estimate, on the high side, of the heap that a cached game takes. A large board starts with tables. */
    public int heapBytes(int plies) {
        return ((long) rows * cols <= 1024 ? 2048 : 40_000) + 320 * plies;
    }

    public Board newBoard() {
        return equals(CHESS) ? new ChessBoard() : new TicTacToeBoard(shape());
    }
}
