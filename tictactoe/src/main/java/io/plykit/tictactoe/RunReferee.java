package io.plykit.tictactoe;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges k in a row by joining the runs of marks on either side of a move. A short run is counted on the board. A long
 * one has its length noted at both of its ends, so a move's cost depends on neither the board's size nor k.
 */
final class RunReferee implements Referee {
    private static final int LONG_RUN = 32;
    private static final int[] ROW_STEPS = {0, 1, 1, 1};
    private static final int[] COL_STEPS = {1, 0, 1, -1};

    private final Shape shape;
    private final Marks marks;
    private final Map<Long, Integer> longRuns = new HashMap<>();

    RunReferee(Shape shape, Marks marks) {
        this.shape = shape;
        this.marks = marks;
    }

    @Override
    public @Nullable Line judge(int row, int col, int player) {
        for (int direction = 0; direction < ROW_STEPS.length; direction++) {
            int before = takeRun(row, col, direction, -1, player);
            int after = takeRun(row, col, direction, 1, player);
            int length = before + 1 + after;
            if (length >= shape.k()) {
                int rowStep = ROW_STEPS[direction];
                int colStep = COL_STEPS[direction];
                return new Line(new Square(row - before * rowStep, col - before * colStep), rowStep, colStep, length);
            }
            if (length >= LONG_RUN) {
                longRuns.put(end(row, col, direction, -before), length);
                longRuns.put(end(row, col, direction, after), length);
            }
        }
        return null;
    }

    /** The length of the player's run that starts beside the square. Its note there, no longer at an end, is dropped. */
    private int takeRun(int row, int col, int direction, int sign, int player) {
        int r = row;
        int c = col;
        for (int length = 0; length < LONG_RUN; length++) {
            r += sign * ROW_STEPS[direction];
            c += sign * COL_STEPS[direction];
            if (!shape.contains(r, c) || marks.get((long) r * shape.cols() + c) != player) {
                return length;
            }
        }
        return Objects.requireNonNull(longRuns.remove(end(row, col, direction, sign)));
    }

    private long end(int row, int col, int direction, int steps) {
        long r = row + (long) steps * ROW_STEPS[direction];
        long c = col + (long) steps * COL_STEPS[direction];
        return 4 * (r * shape.cols() + c) + direction;
    }
}
