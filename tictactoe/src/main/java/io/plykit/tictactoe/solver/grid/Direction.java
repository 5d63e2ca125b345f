package io.plykit.tictactoe.solver.grid;

/** The four ways that a line can run, each with the step from one of its squares to the next. */
public enum Direction {
    ROW(0, 1),
    COLUMN(1, 0),
    DIAGONAL(1, 1),
    ANTI_DIAGONAL(1, -1);

    public final int rowStep;
    public final int colStep;

    Direction(int rowStep, int colStep) {
        this.rowStep = rowStep;
        this.colStep = colStep;
    }
}
