package io.plykit.training.network;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/**
 * A table of weights being learned. Each row has a step size of its own, which shrinks with the gradients that it has
 * had, so rare rows learn as soon as common ones. Threads update it without locks: they seldom touch the same row at
 * once, and a lost update does no harm.
 */
public final class Layer {
    final float[] weights;
    final int width;

    private final float[] squaredGradients;
    private final float rateFactor;

    Layer(int rows, int width, float spread, float rateFactor) {
        this.weights = new float[rows * width];
        this.width = width;
        this.squaredGradients = new float[rows];
        this.rateFactor = rateFactor;
        var random = new Random(rows);
        for (int i = 0; i < weights.length; i++) {
            weights[i] = spread * (float) random.nextGaussian();
        }
        Arrays.fill(squaredGradients, 1);
    }

    /** Steps a row against {@code factor} times a gradient, whose mean square with that factor is given. */
    void step(int row, float[] gradient, float factor, float meanSquare, float rate) {
        float sum = squaredGradients[row] + meanSquare;
        squaredGradients[row] = sum;
        Vectors.addScaled(
                weights, row * width, gradient, 0, -rate * rateFactor * factor / (float) Math.sqrt(sum), width);
    }

    /** Each row as a multiplier and signed bytes, in units of {@code 1 / scale} and no larger than {@code largest}. */
    byte[] quantised(int scale, int largest) {
        ByteBuffer bytes = ByteBuffer.allocate(squaredGradients.length * (width + 1));
        for (int at = 0; at < weights.length; at += width) {
            float most = 1;
            for (int i = at; i < at + width; i++) {
                most = Math.max(most, Math.abs(weights[i] * scale));
            }
            int multiplier = Math.min((int) Math.ceil(most / 127), largest / 127);
            bytes.put((byte) multiplier);
            for (int i = at; i < at + width; i++) {
                bytes.put((byte) Math.max(-127, Math.min(Math.round(weights[i] * scale / multiplier), 127)));
            }
        }
        return bytes.array();
    }

    public void save(DataOutput out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(4 * (weights.length + squaredGradients.length));
        bytes.asFloatBuffer().put(weights).put(squaredGradients);
        out.write(bytes.array());
    }

    public void restore(DataInput in) throws IOException {
        byte[] bytes = new byte[4 * (weights.length + squaredGradients.length)];
        in.readFully(bytes);
        ByteBuffer.wrap(bytes).asFloatBuffer().get(weights).get(squaredGradients);
    }
}
