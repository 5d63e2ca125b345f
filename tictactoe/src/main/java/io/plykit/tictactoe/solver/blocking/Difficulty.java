package io.plykit.tictactoe.solver.blocking;

import io.plykit.tictactoe.solver.grid.Cells;

/**
 * Guesses how much search a defence will take after each reply to one position, on the scale of {@link
 * Pairing#shortage}, to which it is added. It only orders replies. The guess has three terms:
 *
 * <ul>
 *   <li>potential: the danger of all lines together;
 *   <li>concentration: the cubes of the danger through each cell, which are large where lines cross;
 *   <li>crowding: the cubes of each cell's load, when every line spreads its need for a pair over its cells.
 * </ul>
 *
 * The constants are tuned for the smallest searches of 7,8,5 and of openings of 8,8,5.
 */
final class Difficulty {
    private static final float PER_POTENTIAL = 0.8f;
    private static final float PER_CONCENTRATION = 0.01f;
    private static final float PER_CROWDING = 4;
    /** By the cells that a line lacks, with three as the unit: how near it is to a win, and how hard it is to pair. */
    private static final float[] DANGER = powers(0.5);

    private static final float[] NEED = powers(0.8);
    private static final int NO_REPLY = -1;

    private final OpenLines lines;
    /** The cells of line i are at starts[i] up to starts[i + 1]. */
    private final int[] starts;

    private final byte[] cells;
    /** For each line, the cells on which a reply would change its need: its own, and those of its neighbours. */
    private final Cells[] surroundings;

    // These are the values before any reply. The loads are those of needs that are spread evenly.
    private final float[] needs;
    private final float[] dangers;
    private final float[] evenLoads;
    private float potential;

    Difficulty(OpenLines lines) {
        this.lines = lines;
        starts = new int[lines.count() + 1];
        for (int line = 0; line < lines.count(); line++) {
            starts[line + 1] = starts[line] + lines.get(line).size();
        }
        cells = new byte[starts[lines.count()]];
        surroundings = new Cells[lines.count()];
        needs = new float[lines.count()];
        dangers = new float[lines.boardCells()];
        evenLoads = new float[lines.boardCells()];
        for (int line = 0; line < lines.count(); line++) {
            Cells lacking = lines.get(line);
            int at = starts[line];
            for (int cell = lacking.first(); cell >= 0; cell = lacking.after(cell)) {
                cells[at++] = (byte) cell;
            }
            surroundings[line] = surroundings(line, -1).or(surroundings(line, 1));
            needs[line] = need(line, NO_REPLY);
            potential += DANGER[lacking.size()];
            addToCells(line, DANGER[lacking.size()], dangers);
            addToCells(line, needs[line] / lacking.size(), evenLoads);
        }
    }

    private static float[] powers(double base) {
        var powers = new float[Cells.CAPACITY + 1];
        for (int lacking = 0; lacking < powers.length; lacking++) {
            powers[lacking] = (float) Math.pow(base, lacking - 3);
        }
        return powers;
    }

    float afterReply(int reply) {
        float potentialAfter = potential;
        float[] dangersAfter = dangers.clone();
        float[] needsAfter = needs.clone();
        float[] loads = evenLoads.clone();
        for (int line = 0; line < needs.length; line++) {
            if (!surroundings[line].has(reply)) {
                continue;
            }
            int lacking = lines.get(line).size();
            if (lines.get(line).has(reply)) {
                needsAfter[line] = 0;
                potentialAfter -= DANGER[lacking];
                addToCells(line, -DANGER[lacking], dangersAfter);
            } else {
                needsAfter[line] = need(line, reply);
            }
            addToCells(line, (needsAfter[line] - needs[line]) / lacking, loads);
        }
        return PER_POTENTIAL * potentialAfter
                + PER_CONCENTRATION * sumOfCubes(dangersAfter)
                + PER_CROWDING * sumOfCubes(spreadAgain(needsAfter, loads));
    }

    private void addToCells(int line, float amount, float[] byCell) {
        for (int at = starts[line]; at < starts[line + 1]; at++) {
            byCell[cells[at]] += amount;
        }
    }

    /** The cells of a line, and of the neighbours on one side with which it could share a pair. */
    private Cells surroundings(int line, int step) {
        int last = line;
        while (commonCells(line, last + step) >= 2) {
            last += step;
        }
        return lines.get(line).or(lines.get(last));
    }

    private float need(int line, int reply) {
        return NEED[lines.get(line).size()] / (1 + overlap(line, -1, reply) + overlap(line, 1, reply));
    }

    /** How much of a line's need its neighbours on one side share, since one pair can serve them together. */
    private float overlap(int line, int step, int reply) {
        float overlap = 0;
        for (int other = line + step; ; other += step) {
            int common = commonCells(line, other);
            if (common < 2 || (reply != NO_REPLY && lines.get(other).has(reply))) {
                return overlap;
            }
            overlap += (common - 1f) / (lines.get(other).size() - 1);
        }
    }

    private int commonCells(int line, int other) {
        return other < 0 || other == lines.count()
                ? 0
                : lines.get(line).and(lines.get(other)).size();
    }

    /** Each cell's load, when every line puts more of its need on the cells that had less load before. */
    private float[] spreadAgain(float[] lineNeeds, float[] loadsBefore) {
        var ease = new float[loadsBefore.length];
        for (int cell = 0; cell < ease.length; cell++) {
            ease[cell] = 1 / (float) Math.sqrt(Math.abs(loadsBefore[cell]) + Float.MIN_NORMAL);
        }
        var loads = new float[ease.length];
        for (int line = 0; line < lineNeeds.length; line++) {
            if (lineNeeds[line] > 0) {
                float sum = 0;
                for (int at = starts[line]; at < starts[line + 1]; at++) {
                    sum += ease[cells[at]];
                }
                addToCells(line, lineNeeds[line] / sum, loads);
            }
        }
        for (int cell = 0; cell < ease.length; cell++) {
            loads[cell] *= ease[cell];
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
