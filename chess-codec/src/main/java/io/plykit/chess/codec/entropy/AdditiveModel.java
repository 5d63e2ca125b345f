package io.plykit.chess.codec.entropy;

import java.nio.ByteBuffer;

/**
 * Predicts bits by logistic regression on contexts: each context picks a row of weights, a node picks one weight from
 * each row, and their sum is the log odds. With a rate above zero it learns as it codes, which is also how it is
 * trained.
 */
public final class AdditiveModel {
    /** Weights have this many more bits than log odds do, so that small steps add up. */
    private static final int FRACTION = 12;

    private final int[] weights;
    private final int rate;

    /** Makes a model that knows nothing and does not learn. */
    public AdditiveModel(int size) {
        this(new int[size], 0);
    }

    private AdditiveModel(int[] weights, int rate) {
        this.weights = weights;
        this.rate = rate;
    }

    /** Reads 16-bit log odds. */
    public static AdditiveModel read(byte[] stored) {
        int[] weights = new int[stored.length / 2];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (stored[2 * i] << 8 | (stored[2 * i + 1] & 255)) << FRACTION;
        }
        return new AdditiveModel(weights, 0);
    }

    public byte[] toBytes() {
        ByteBuffer stored = ByteBuffer.allocate(2 * weights.length);
        for (int weight : weights) {
            stored.putShort((short) ((weight + (1 << (FRACTION - 1))) >> FRACTION));
        }
        return stored.array();
    }

    /** A copy that moves each weight by {@code rate / 2048} bits for an error of one. It belongs to one thread. */
    public AdditiveModel learningAt(int rate) {
        return new AdditiveModel(weights.clone(), rate);
    }

    public int bit(Coder coder, int bit, int[] rows, int node) {
        return bit(coder, bit, rows, node, Logits.MOST);
    }

    /** Codes a bit, with log odds of at most {@code surest} either way. */
    public int bit(Coder coder, int bit, int[] rows, int node, int surest) {
        int sum = 0;
        for (int row : rows) {
            sum += weights[row + node] >> FRACTION;
        }
        int chance = Logits.chance(Math.max(-surest, Math.min(sum, surest)));
        int coded = coder.bit(bit, chance);
        if (rate != 0 && (coded == 0 ? sum > -surest : sum < surest)) {
            int step = ((coded * Coder.ONE - chance) * rate + 128) >> 8;
            for (int row : rows) {
                weights[row + node] += step;
            }
        }
        return coded;
    }

    /** Codes a value of so many bits, the highest first, at the nodes 1 to 2^width - 1 of a binary tree. */
    public int tree(Coder coder, int value, int width, int[] rows) {
        int node = 1;
        for (int i = width - 1; i >= 0; i--) {
            node = 2 * node + bit(coder, value >> i & 1, rows, node);
        }
        return node - (1 << width);
    }
}
