package io.plykit.training.positions;

import static io.plykit.chess.codec.position.PositionModel.CONTEXTS;
import static io.plykit.chess.codec.position.PositionModel.INPUTS;
import static io.plykit.chess.codec.position.PositionModel.NODES;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;
import io.plykit.chess.codec.position.PositionModel;
import io.plykit.chess.codec.position.Weights;
import java.util.Arrays;
import java.util.List;

/** Learns {@link Weights} by stochastic gradient descent, one position at a time. */
public final class PositionLearner {
    private static final float INPUT_RATE = 0.008f;
    private static final float CONTEXT_RATE = 0.025f;
    private static final float LARGEST = 127f / Weights.BIT;

    private final float[][] inputs = new float[INPUTS][];
    private final float[][] contexts = new float[NODES][CONTEXTS];

    // For the position in hand: its inputs, and each node's sum of their weights and its error.
    private final int[] activeInputs = new int[65];
    private final float[] sums = new float[NODES];
    private final float[] errors = new float[NODES];

    public PositionLearner() {
        Arrays.setAll(inputs, input -> new float[PositionModel.reach(input)]);
    }

    /** Takes one step, at a fraction of the full rates, and returns the bits that the six fields cost before it. */
    public double learn(Board board, float rateFactor) {
        Arrays.fill(sums, 0);
        Arrays.fill(errors, 0);
        var step = new Step(rateFactor * CONTEXT_RATE);
        step.fourFields(board);
        step.counters(board);
        float rate = rateFactor * INPUT_RATE;
        for (int i = 0; i < step.activeCount; i++) {
            float[] row = inputs[activeInputs[i]];
            for (int node = 0; node < row.length; node++) {
                row[node] += rate * errors[node];
            }
        }
        return -Math.log(step.likelihood) / Math.log(2);
    }

    /** Brings the weights back into the range that bytes can hold. */
    public void clamp() {
        for (float[][] rows : List.of(inputs, contexts)) {
            for (float[] row : rows) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = Math.max(-LARGEST, Math.min(row[i], LARGEST));
                }
            }
        }
    }

    public List<byte[]> sections() {
        clamp();
        return List.of(quantise(inputs), quantise(contexts));
    }

    private static byte[] quantise(float[][] rows) {
        byte[] bytes = new byte[Arrays.stream(rows).mapToInt(row -> row.length).sum()];
        int at = 0;
        for (float[] row : rows) {
            for (float weight : row) {
                bytes[at++] = (byte) Math.round(weight * Weights.BIT);
            }
        }
        return bytes;
    }

    private final class Step extends PositionModel {
        private final float rate;
        private int activeCount;
        private double likelihood = 1;

        Step(float rate) {
            this.rate = rate;
        }

        @Override
        protected void feed(int input) {
            activeInputs[activeCount++] = input;
            float[] row = inputs[input];
            for (int node = 0; node < row.length; node++) {
                sums[node] += row[node];
            }
        }

        @Override
        protected boolean answer(int node, boolean yes) {
            float[] row = contexts[node];
            float logit = sums[node] + row[tally] + row[balance] + row[surroundings] + row[pawns] + row[officers];
            float error = (yes ? 1 : 0) - Logits.chance(Math.round(logit * Logits.BIT)) / (float) Coder.ONE;
            likelihood *= 1 - Math.abs(error);
            errors[node] += error;
            row[tally] += rate * error;
            row[balance] += rate * error;
            row[surroundings] += rate * error;
            row[pawns] += rate * error;
            row[officers] += rate * error;
            return yes;
        }

        @Override
        protected long excess(long value) {
            return value;
        }
    }
}
