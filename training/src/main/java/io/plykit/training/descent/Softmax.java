package io.plykit.training.descent;

import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.codec.model.moves.Scores;

/** Learns tables of scores by gradient descent on a softmax over choices, with a step size for each weight. */
public final class Softmax {
    private static final float LARGEST = 127f / Scores.BIT;

    /**
     * How strongly training pulls the sum of a position's weights toward 1, which keeps scores inside the range of a
     * byte.
     */
    private static final float ANCHOR = 0.004f;

    /** For each choice in turn, the weights that it reads. */
    public final int[] features;

    private final int tables;

    /** Each weight in bits, and next to it the sum of its squared gradients. */
    private final float[] state;

    private final float[] odds = new float[MoveGenerator.MAX_MOVES];

    public Softmax(int size, int tables) {
        this.tables = tables;
        features = new int[tables * MoveGenerator.MAX_MOVES];
        state = new float[2 * size];
        for (int i = 1; i < state.length; i += 2) {
            state[i] = 2;
        }
    }

    /** Learns that one of so many choices was made. */
    public void learn(int choices, int chosen, float rate) {
        float total = 0;
        for (int i = 0; i < choices; i++) {
            float score = 0;
            for (int j = tables * i; j < tables * (i + 1); j++) {
                score += state[2 * features[j]];
            }
            odds[i] = Exponential.twoTo(score);
            total += odds[i];
        }
        float scale = (1 + ANCHOR * Exponential.log2(total)) / total;
        for (int i = 0; i < choices; i++) {
            float gradient = odds[i] * scale - (i == chosen ? 1 : 0);
            for (int j = tables * i; j < tables * (i + 1); j++) {
                int at = 2 * features[j];
                state[at + 1] += gradient * gradient;
                state[at] -= rate * gradient / (float) Math.sqrt(state[at + 1]);
            }
        }
    }

    /** The rate for one of so many games. It falls evenly. */
    public static float rate(int game, int games) {
        return 0.2f + (0.03f - 0.2f) * game / games;
    }

    public byte[] table() {
        byte[] table = new byte[state.length / 2];
        for (int i = 0; i < table.length; i++) {
            table[i] = (byte) Math.round(Scores.BIT * Math.max(-LARGEST, Math.min(state[2 * i], LARGEST)));
        }
        return table;
    }
}
