package io.plykit.training.network;

import static io.plykit.chess.codec.model.moves.NetworkFeatures.MOST_CANDIDATES;
import static io.plykit.chess.codec.model.moves.NetworkFeatures.TABLES;

import io.plykit.chess.codec.entropy.Logits;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.Network;
import io.plykit.chess.codec.model.moves.NetworkFeatures;
import io.plykit.chess.codec.model.moves.NetworkMoves;
import io.plykit.training.descent.Exponential;
import java.util.Arrays;
import java.util.List;

/** One thread's forward and backward pass through a floating-point {@link Network}. */
public final class NetworkLearner implements NetworkMoves.Judge {
    /** The weights that all threads share. */
    public record Weights(Layer inputs, Layer places, Layer contexts, Layer details) {
        public static Weights random(Network.Size size) {
            return new Weights(
                    new Layer(64 * NetworkFeatures.PLANES, size.hidden, 0.05f, 0.6f),
                    new Layer(2 * Line.NOWHERE, size.hidden, 0.02f, 0.4f),
                    new Layer(size.contextInputs, size.detail, 0.01f, 0.1f),
                    new Layer(NetworkFeatures.ROWS, size.detail, 0.015f, 0.3f));
        }

        public List<Layer> layers() {
            return List.of(inputs, places, contexts, details);
        }

        public List<byte[]> quantised() {
            int any = 127 * 255;
            return List.of(
                    inputs.quantised(256, any),
                    places.quantised(1024, any),
                    contexts.quantised(1024, any),
                    details.quantised(256, Network.LARGEST_DETAIL));
        }
    }

    /** The move that is about to be played, and how much to learn from it. */
    public int played;

    public float rate;

    /** The loss so far, without the book. */
    public double bits;

    public long plies;

    private final Network.Size size;
    private final Weights weights;
    private final int[] active = new int[64 * NetworkFeatures.PLANES];
    private final float[] zeros;
    /** 1 for the first half of the detail layer and -1 for the second, which is how it adds to a correction. */
    private final float[] signs;

    private final float[] hidden;
    private final float[] context;
    private final float[] details;
    private final float[] odds = new float[MOST_CANDIDATES];
    private final float[] hiddenGradient;
    private final float[] contextGradient;
    private final float[] detailGradient;
    private int inputs;

    public NetworkLearner(Network.Size size, Weights weights) {
        this.size = size;
        zeros = new float[size.hidden];
        signs = new float[size.detail];
        hidden = new float[size.hidden];
        context = new float[size.detail];
        details = new float[MOST_CANDIDATES * size.detail];
        hiddenGradient = new float[size.hidden];
        contextGradient = new float[size.detail];
        detailGradient = new float[size.detail];
        this.weights = weights;
        Arrays.fill(signs, 0, size.detail / 2, 1);
        Arrays.fill(signs, size.detail / 2, size.detail, -1);
    }

    @Override
    public void judge(NetworkMoves position, int[] corrections) {
        NetworkFeatures features = position.features;
        if (rate == 0) {
            Arrays.fill(corrections, 0);
            return;
        }
        runSharedLayers(features);
        float otherMoves = 1;
        float total = 0;
        float leaving = 0;
        int chosen = -1;
        for (int i = 0; i < features.candidates; i++) {
            if (i == 0 || features.left[i] != features.left[i - 1]) {
                leaving = place(features.left[i]);
            }
            Vectors.rectifiedSum(
                    details,
                    i * size.detail,
                    context,
                    weights.details.weights,
                    features.rows,
                    i * TABLES,
                    TABLES,
                    size.detail);
            float correction = leaving
                    + place(Line.NOWHERE + features.reached[i])
                    + Vectors.dot(details, i * size.detail, signs, 0, size.detail);
            float share = position.judgedShares[i] / (float) NetworkMoves.WHOLE;
            corrections[i] = (int) (correction * Logits.BIT);
            odds[i] = share * Exponential.twoTo(correction);
            otherMoves -= share;
            total += odds[i];
            chosen = position.judgedMoves[i] == played ? i : chosen;
        }
        otherMoves = Math.max(otherMoves, 1e-6f);
        total += otherMoves;
        bits += Exponential.log2(total / (chosen < 0 ? otherMoves : odds[chosen]));
        plies++;
        for (int i = 0; i < features.candidates; i++) {
            odds[i] = odds[i] / total - (i == chosen ? 1 : 0);
        }
        learnCandidates(features, odds);
        learnSharedLayers();
    }

    /** Works out the hidden layer and the context, which all candidates of a position share. */
    private void runSharedLayers(NetworkFeatures features) {
        inputs = 0;
        for (int plane = 0; plane < NetworkFeatures.PLANES; plane++) {
            for (long on = features.planes[plane]; on != 0; on &= on - 1) {
                active[inputs++] = 64 * plane + Long.numberOfTrailingZeros(on);
            }
        }
        Vectors.rectifiedSum(hidden, 0, zeros, weights.inputs.weights, active, 0, inputs, size.hidden);
        Arrays.fill(context, 0);
        for (int i = 0; i < size.contextInputs; i++) {
            if (hidden[i] > 0) {
                Vectors.addScaled(context, 0, weights.contexts.weights, i * size.detail, hidden[i], size.detail);
            }
        }
    }

    private float place(int row) {
        return Vectors.dot(hidden, 0, weights.places.weights, row * size.hidden, size.hidden);
    }

    private void learnCandidates(NetworkFeatures features, float[] errors) {
        Arrays.fill(hiddenGradient, 0);
        Arrays.fill(contextGradient, 0);
        float gradientSquare = meanSquare(hidden);
        float leavingError = 0;
        for (int i = 0; i < features.candidates; i++) {
            float error = errors[i];
            leavingError += error;
            if (i + 1 == features.candidates || features.left[i] != features.left[i + 1]) {
                learnPlace(features.left[i], leavingError, gradientSquare);
                leavingError = 0;
            }
            learnPlace(Line.NOWHERE + features.reached[i], error, gradientSquare);
            Vectors.gate(detailGradient, signs, details, i * size.detail, size.detail);
            Vectors.addScaled(contextGradient, 0, detailGradient, 0, error, size.detail);
            for (int row = i * TABLES; row < (i + 1) * TABLES; row++) {
                weights.details.step(features.rows[row], detailGradient, error, error * error / 2, rate);
            }
        }
    }

    private void learnPlace(int row, float error, float gradientSquare) {
        Vectors.addScaled(hiddenGradient, 0, weights.places.weights, row * size.hidden, error, size.hidden);
        weights.places.step(row, hidden, error, error * error * gradientSquare, rate);
    }

    private void learnSharedLayers() {
        float gradientSquare = meanSquare(contextGradient);
        for (int i = 0; i < size.contextInputs; i++) {
            if (hidden[i] > 0) {
                hiddenGradient[i] +=
                        Vectors.dot(contextGradient, 0, weights.contexts.weights, i * size.detail, size.detail);
                weights.contexts.step(i, contextGradient, hidden[i], hidden[i] * hidden[i] * gradientSquare, rate);
            }
        }
        Vectors.gate(hiddenGradient, hiddenGradient, hidden, 0, size.hidden);
        gradientSquare = meanSquare(hiddenGradient);
        for (int i = 0; i < inputs; i++) {
            weights.inputs.step(active[i], hiddenGradient, 1, gradientSquare, rate);
        }
    }

    private static float meanSquare(float[] values) {
        return Vectors.dot(values, 0, values, 0, values.length) / values.length;
    }
}
