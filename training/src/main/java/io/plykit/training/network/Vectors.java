package io.plykit.training.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's inner loops. The JIT vectorises neither sums of floats nor short rows, so these use the Vector API. */
final class Vectors {
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_256;
    private static final int STEP = LANES.length();

    private Vectors() {}

    private static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(LANES, array, at);
    }

    /** Adds a multiple of one row to another. */
    static void addScaled(float[] target, int at, float[] source, int from, float factor, int width) {
        FloatVector scale = FloatVector.broadcast(LANES, factor);
        for (int i = 0; i < width; i += STEP) {
            load(source, from + i).fma(scale, load(target, at + i)).intoArray(target, at + i);
        }
    }

    static float dot(float[] a, int at, float[] b, int from, int width) {
        FloatVector even = FloatVector.zero(LANES);
        FloatVector odd = even;
        for (int i = 0; i < width; i += 2 * STEP) {
            even = load(a, at + i).fma(load(b, from + i), even);
            odd = load(a, at + i + STEP).fma(load(b, from + i + STEP), odd);
        }
        return even.add(odd).reduceLanes(VectorOperators.ADD);
    }

    /** Sets the target to the rectified sum of a start and some rows of a table. */
    static void rectifiedSum(
            float[] target, int at, float[] start, float[] table, int[] rows, int first, int count, int width) {
        FloatVector zero = FloatVector.zero(LANES);
        for (int i = 0; i < width; i += 4 * STEP) {
            FloatVector a = load(start, i);
            FloatVector b = load(start, i + STEP);
            FloatVector c = load(start, i + 2 * STEP);
            FloatVector d = load(start, i + 3 * STEP);
            for (int row = first; row < first + count; row++) {
                int from = rows[row] * width + i;
                a = a.add(load(table, from));
                b = b.add(load(table, from + STEP));
                c = c.add(load(table, from + 2 * STEP));
                d = d.add(load(table, from + 3 * STEP));
            }
            a.max(zero).intoArray(target, at + i);
            b.max(zero).intoArray(target, at + i + STEP);
            c.max(zero).intoArray(target, at + i + 2 * STEP);
            d.max(zero).intoArray(target, at + i + 3 * STEP);
        }
    }

    /** Passes a gradient back through rectified units: it stays where the unit fired. */
    static void gate(float[] target, float[] gradient, float[] units, int at, int width) {
        FloatVector zero = FloatVector.zero(LANES);
        for (int i = 0; i < width; i += STEP) {
            zero.blend(load(gradient, i), load(units, at + i).compare(VectorOperators.GT, zero))
                    .intoArray(target, i);
        }
    }
}
