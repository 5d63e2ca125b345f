package io.plykit.tictactoe.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A board's cells, numbered from 0 row by row; its lines of k cells; and its symmetries. */
final class Rules {
    private static final int MOST_CELLS = 128;
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    final int cells;
    final List<int[]> lines = new ArrayList<>();
    /** For each symmetry, where each cell goes. */
    final int[][] symmetries;

    private final BitSet[] linesThrough;

    /** The shape is {@code rows,cols,k}. */
    Rules(String shape) {
        String[] numbers = shape.split(",", -1);
        Flaw.unless(numbers.length == 3, "a shape is rows,cols,k");
        int rows = Flaw.number(numbers[0], "a number of rows", 1, MOST_CELLS);
        int cols = Flaw.number(numbers[1], "a number of columns that leaves at most 128 cells", 1, MOST_CELLS / rows);
        int k = Flaw.number(numbers[2], "a length of line on this board", 2, Math.max(rows, cols));
        cells = rows * cols;
        linesThrough = new BitSet[cells];
        Arrays.setAll(linesThrough, cell -> new BitSet());
        symmetries = new int[rows == cols ? 8 : 4][cells];
        for (int cell = 0; cell < cells; cell++) {
            int row = cell / cols;
            int col = cell % cols;
            for (int[] step : DIRECTIONS) {
                int lastCol = col + (k - 1) * step[1];
                if (row + (k - 1) * step[0] < rows && lastCol >= 0 && lastCol < cols) {
                    addLine(IntStream.iterate(cell, at -> at + step[0] * cols + step[1])
                            .limit(k)
                            .toArray());
                }
            }
            for (int symmetry = 0; symmetry < symmetries.length; symmetry++) {
                int newRow = symmetry % 2 == 1 ? rows - 1 - row : row;
                int newCol = symmetry / 2 % 2 == 1 ? cols - 1 - col : col;
                symmetries[symmetry][cell] = symmetry < 4 ? newRow * cols + newCol : newCol * cols + newRow;
            }
        }
    }

    private void addLine(int[] line) {
        for (int cell : line) {
            linesThrough[cell].set(lines.size());
        }
        lines.add(line);
    }

    int cell(String word) {
        return Flaw.number(word, "a cell of this board", 0, cells - 1);
    }

    /** The numbers of the lines that hold every one of these cells. */
    BitSet linesHolding(int... someCells) {
        var holding = new BitSet();
        holding.set(0, lines.size());
        for (int cell : someCells) {
            holding.and(linesThrough[cell]);
        }
        return holding;
    }
}
