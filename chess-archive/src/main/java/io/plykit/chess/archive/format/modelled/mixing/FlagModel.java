package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.codec.entropy.Coder;

/** Predicts each flag by how its one context has turned out so far. It is the quickest model, for what seldom varies. */
public final class FlagModel {
    /** By count: how far a chance moves toward what happened, out of 2^16. */
    static final int[] STEPS = new int[1024];

    static {
        for (int count = 0; count < STEPS.length; count++) {
            STEPS[count] = 3 * 65_536 / (3 * count + 4);
        }
    }

    /** A context whose other outcome has no more chance than this has nothing left to learn from the usual one. */
    private static final int SURE = 24;

    /** The chance of true less a half in the top 22 bits, and a count below. So zero is a fresh state. */
    private final int[] states;

    public FlagModel(int contexts) {
        states = new int[contexts];
    }

    public boolean code(Coder coder, int context, boolean flag) {
        int state = states[context];
        int chance = (state >> 16) + Coder.ONE / 2;
        boolean coded = coder.flag(flag, chance);
        if (coded ? chance < Coder.ONE - SURE : chance > SURE) {
            states[context] = updated(state, coded);
        }
        return coded;
    }

    private static int updated(int state, boolean flag) {
        int count = state & 1023;
        long chance = state >> 10;
        chance += (((flag ? (1 << 21) - 1 : -(1 << 21)) - chance) * STEPS[count]) >> 16;
        return (int) chance << 10 | Math.min(count + 1, 1023);
    }
}
