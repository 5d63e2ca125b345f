package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.grid.Cells;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A finished game on the 3 by 3 board.
 *
 * @param moves the cells in the order played, numbered 1 to 9 row by row
 * @param board the nine cells at the end, as {@code X}, {@code O} and {@code -}
 * @param winner {@code X}, {@code O}, or {@code D} for a draw
 */
public record Endgame(String moves, String board, char winner) {
    /** All 255,168 games, in the order of their moves. Rotations, reflections and other move orders each count. */
    public static Stream<Endgame> all() {
        Board empty = Board.empty(Shape.square(3));
        return IntStream.range(0, 9).boxed().mapMulti((cell, games) -> play(empty, "", cell, games));
    }

    private static void play(Board before, String earlier, int cell, Consumer<Endgame> games) {
        Board board = before.after(cell);
        String moves = earlier + (cell + 1);
        if (board.turn() == 0) {
            games.accept(new Endgame(moves, board.toString(), "DXO".charAt(board.winner())));
            return;
        }
        Cells free = board.free();
        for (int next = free.first(); next >= 0; next = free.after(next)) {
            play(board, moves, next, games);
        }
    }

    /** The game as a row of CSV: {@code 3175968,O-X-OOXXX,X}. */
    @Override
    public String toString() {
        return moves + "," + board + "," + winner;
    }
}
