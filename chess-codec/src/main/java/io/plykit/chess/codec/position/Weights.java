package io.plykit.chess.codec.position;

import static io.plykit.chess.codec.position.PositionModel.INPUTS;
import static io.plykit.chess.codec.position.PositionModel.NODES;

import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;
import java.util.List;

/** The weights of a {@link PositionModel}, and their integer arithmetic. It is immutable. */
public final class Weights {
    /** A weight of one bit is stored as this. */
    public static final int BIT = 16;

    /** Log odds stop here, which bounds what a strange position can cost. */
    private static final int SUREST = 12 * BIT;

    /** Added to each input weight, so that four sums can share a {@code long} and none borrows from the next. */
    private static final int BIAS = 128;

    private final long[][] inputs = new long[INPUTS][];
    private final byte[] contexts;

    /** Takes a model file's sections: the weights of the inputs, and those of the contexts. */
    Weights(List<byte[]> sections) {
        byte[] stored = sections.get(0);
        int at = 0;
        for (int input = 0; input < INPUTS; input++) {
            long[] row = new long[PositionModel.reach(input) / 4];
            for (int node = 0; node < 4 * row.length; node++) {
                row[node / 4] |= (long) (stored[at++] + BIAS) << (16 * (node % 4));
            }
            inputs[input] = row;
        }
        contexts = sections.get(1);
    }

    /** A model that codes one position with this coder. */
    PositionModel start(Coder coder) {
        return new Run(coder);
    }

    private final class Run extends PositionModel {
        private final Coder coder;
        private final long[] sums = new long[NODES / 4];
        private int bias;

        Run(Coder coder) {
            this.coder = coder;
        }

        @Override
        protected void feed(int input) {
            long[] row = inputs[input];
            for (int i = 0; i < row.length; i++) {
                sums[i] += row[i];
            }
            bias += BIAS;
        }

        @Override
        protected boolean answer(int node, boolean yes) {
            int row = CONTEXTS * node;
            int sum = ((int) (sums[node >> 2] >>> (16 * (node & 3))) & 0xFFFF)
                    - bias
                    + contexts[row + tally]
                    + contexts[row + balance]
                    + contexts[row + surroundings]
                    + contexts[row + pawns]
                    + contexts[row + officers];
            return coder.flag(yes, Logits.chance(Math.max(-SUREST, Math.min(sum, SUREST)) * (Logits.BIT / BIT)));
        }

        @Override
        protected long excess(long value) {
            return coder.gamma(value);
        }
    }
}
