package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.Cells;
import java.util.Arrays;

/**
 * Guesses how much search a defence will take, on the scale of {@link Pairing#shortage}, to which it is added. It only
 * orders replies. The constants are those that made the searches of 7,8,5 and of openings of 8,8,5 smallest.
 */
final class Difficulty {
    private static final float PER_POTENTIAL = 0.8f;
    private static final float PER_CONCENTRATION = 0.01f;
    private static final float PER_CROWDING = 4;
    /** By the cells that a line lacks, with three as the unit: how near it is to a win, and how hard it is to pair. */
    private static final float[] DANGER = powers(0.5);

    private static final float[] NEED = powers(0.8);

    private Difficulty() {}

    private static float[] powers(double base) {
        var powers = new float[Cells.CAPACITY + 1];
        for (int lacking = 0; lacking < powers.length; lacking++) {
            powers[lacking] = (float) Math.pow(base, lacking - 3);
        }
        return powers;
    }

    static float of(OpenLines lines) {
        // The cells of line i are at starts[i] up to starts[i + 1].
        var starts = new int[lines.count() + 1];
        for (int i = 0; i < lines.count(); i++) {
            starts[i + 1] = starts[i] + lines.get(i).size();
        }
        var cells = new byte[starts[lines.count()]];
        var danger = new float[lines.boardCells()];
        var needs = new float[lines.count()];
        float potential = 0;
        for (int i = 0; i < lines.count(); i++) {
            Cells line = lines.get(i);
            int at = starts[i];
            for (int cell = line.first(); cell >= 0; cell = line.after(cell)) {
                cells[at++] = (byte) cell;
                danger[cell] += DANGER[line.size()];
            }
            potential += DANGER[line.size()];
            needs[i] = NEED[line.size()] / (1 + overlap(lines, i, -1) + overlap(lines, i, 1));
        }
        var ease = new float[lines.boardCells()];
        Arrays.fill(ease, 1);
        float[] firstLoads = spread(needs, starts, cells, ease);
        for (int cell = 0; cell < ease.length; cell++) {
            ease[cell] = 1 / (float) Math.sqrt(firstLoads[cell]);
        }
        return PER_POTENTIAL * potential
                + PER_CONCENTRATION * sumOfCubes(danger)
                + PER_CROWDING * sumOfCubes(spread(needs, starts, cells, ease));
    }

    /** How much of a line's need its neighbours on one side share, since one pair can serve them together. */
    private static float overlap(OpenLines lines, int line, int step) {
        float overlap = 0;
        for (int other = line + step; other >= 0 && other < lines.count(); other += step) {
            int common = lines.get(line).and(lines.get(other)).size();
            if (common < 2) {
                break;
            }
            overlap += (common - 1f) / (lines.get(other).size() - 1);
        }
        return overlap;
    }

    /** Each cell's load, when every line spreads its need over its cells in proportion to their ease. */
    private static float[] spread(float[] needs, int[] starts, byte[] cells, float[] ease) {
        var loads = new float[ease.length];
        for (int line = 0; line < needs.length; line++) {
            float sum = 0;
            for (int at = starts[line]; at < starts[line + 1]; at++) {
                sum += ease[cells[at]];
            }
            float share = needs[line] / sum;
            for (int at = starts[line]; at < starts[line + 1]; at++) {
                loads[cells[at]] += share * ease[cells[at]];
            }
        }
        return loads;
    }

    private static float sumOfCubes(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value * value * value;
        }
        return sum;
    }
}
