package io.plykit.tictactoe;

import java.util.ArrayList;
import java.util.List;

/** The rules as a scan of a plain array, to compare the engine with. */
final class NaiveGame {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    final int[][] marks;
    private final int k;

    NaiveGame(Shape shape) {
        marks = new int[shape.rows()][shape.cols()];
        k = shape.k();
    }

    /** The first whole run of k or more equal marks on the board, or an empty list. */
    List<Square> line() {
        for (int[] step : DIRECTIONS) {
            for (int row = 0; row < marks.length; row++) {
                for (int col = 0; col < marks[0].length; col++) {
                    int length = 0;
                    while (marks[row][col] != 0
                            && at(row + length * step[0], col + length * step[1]) == marks[row][col]) {
                        length++;
                    }
                    if (length >= k) {
                        var run = new ArrayList<Square>();
                        for (int i = 0; i < length; i++) {
                            run.add(new Square(row + i * step[0], col + i * step[1]));
                        }
                        return run;
                    }
                }
            }
        }
        return List.of();
    }

    private int at(int row, int col) {
        return row >= 0 && row < marks.length && col >= 0 && col < marks[0].length ? marks[row][col] : 0;
    }
}
