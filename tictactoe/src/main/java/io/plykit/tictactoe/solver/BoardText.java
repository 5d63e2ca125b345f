package io.plykit.tictactoe.solver;

import io.plykit.tictactoe.solver.grid.Cells;
import io.plykit.tictactoe.solver.grid.Grid;

/** Reads a board as people type it, and says why when it is not one. */
final class BoardText {
    private BoardText() {}

    static Board read(Grid grid, String text) {
        Cells x = Cells.NONE;
        Cells o = Cells.NONE;
        int cells = 0;
        // A break inside a row means that the writer had another shape in mind, unless every cell stands apart.
        int slashInRow = -1;
        int spaceInRow = -1;
        boolean spacedOut = true;
        boolean afterCell = false;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean inRow = cells % grid.shape.cols() != 0;
            if (c == '/' || Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                slashInRow = c == '/' && inRow && slashInRow < 0 ? cells : slashInRow;
                spaceInRow = c != '/' && inRow && spaceInRow < 0 ? cells : spaceInRow;
                afterCell = false;
                continue;
            }
            switch (c) {
                case 'X', 'x' -> x = x.with(cells);
                case 'O', 'o', '0' -> o = o.with(cells);
                case '-', '.', '_' -> {}
                default -> throw strange(text.codePointAt(at), at);
            }
            spacedOut &= !afterCell;
            afterCell = true;
            cells++;
        }
        if (cells != grid.size) {
            throw new IllegalArgumentException("a " + grid.shape.rows() + "x" + grid.shape.cols() + " board has "
                    + grid.size + " cells, but this has " + cells);
        }
        if (slashInRow >= 0 || (spaceInRow >= 0 && !spacedOut)) {
            throw new IllegalArgumentException("a row has " + grid.shape.cols() + " cells, but one ends after cell "
                    + (slashInRow >= 0 ? slashInRow : spaceInRow));
        }
        requireReachable(grid, x, o);
        return new Board(grid, x, o);
    }

    private static IllegalArgumentException strange(int character, int at) {
        String name =
                character > ' ' && character <= '~' ? "'" + (char) character + "'" : "U+%04X".formatted(character);
        return new IllegalArgumentException("character " + (at + 1) + " is " + name + ", but a cell is X, O or -");
    }

    private static void requireReachable(Grid grid, Cells x, Cells o) {
        int surplusOfX = x.size() - o.size();
        if (surplusOfX != 0 && surplusOfX != 1) {
            throw impossible("it has " + x.size() + " X and " + o.size()
                    + " O, but X moves first, so X has as many marks as O or one more");
        }
        if (grid.hasLine(x) && grid.hasLine(o)) {
            throw impossible("both X and O have a line");
        }
        requireNoPlayAfterWin(grid, x, surplusOfX == 1, "X");
        requireNoPlayAfterWin(grid, o, surplusOfX == 0, "O");
    }

    private static void requireNoPlayAfterWin(Grid grid, Cells marks, boolean movedLast, String name) {
        if (movedLast ? grid.wonEarlier(marks) : grid.hasLine(marks)) {
            throw impossible("play went on after " + name + " had won");
        }
    }

    private static IllegalArgumentException impossible(String reason) {
        return new IllegalArgumentException("this board cannot arise in play: " + reason);
    }
}
