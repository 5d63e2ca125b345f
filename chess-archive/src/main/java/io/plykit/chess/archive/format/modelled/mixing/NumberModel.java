package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.codec.entropy.Coder;

/** Codes flags and numbers into one stream, each under three contexts. {@link #about} comes before each of them. */
public final class NumberModel {
    private static final int SETS = 256;

    /** No number that is coded reaches 2 to this power. */
    private static final int WIDEST = 60;

    public final Coder coder;

    private final BitPredictor predictor;
    private int set;

    /** A model that favors speed mixes nothing, and ignores the second hint. */
    public NumberModel(Coder coder, boolean favorsSpeed) {
        this.predictor = favorsSpeed ? new BackoffPredictor() : new Mixer(3, 18, 2 * SETS, 12);
        this.coder = coder;
    }

    /** Says what comes next. The topic alone is one context, and with each of the hints it makes another. */
    public NumberModel about(int topic, int hint, int otherHint) {
        int hashed = Mixer.hash(topic, 0);
        set = 2 * (hashed & (SETS - 1));
        predictor.context(0, hashed);
        predictor.context(1, hashed + hint);
        predictor.context(2, hashed + otherHint);
        return this;
    }

    public boolean flag(boolean flag) {
        return predictor.bit(coder, flag ? 1 : 0, 0, set) != 0;
    }

    /** Codes one of a few choices by asking for each in turn, so that the first ones are quick. */
    public int choice(int choice, int choices) {
        int asked = 0;
        while (asked < choices - 1 && predictor.bit(coder, choice == asked ? 1 : 0, asked, set) == 0) {
            asked++;
        }
        return asked;
    }

    /** Codes how many bits a number has, then so many of them by the model, and the rest as they are. */
    public long natural(long value, int modelled) {
        int given = width(value);
        if (predictor.bit(coder, given == 0 ? 1 : 0, 0, set) != 0) {
            return 0;
        }
        int width = 1;
        for (int step = 15; step == 15; ) {
            step = predictor.tree(coder, Math.min(given - width, 15), 4, set);
            width += step;
            predictor.narrow(width);
            if (width > WIDEST) {
                throw new IllegalArgumentException("it holds a number that is too large");
            }
        }
        long number = 1;
        int left = width - 1;
        for (int budget = Math.min(modelled, left); budget > 0; budget -= 4) {
            int bits = Math.min(budget, 4);
            left -= bits;
            number = number << bits | predictor.tree(coder, (int) (value >> left), bits, set + 1);
            if (budget > 4) {
                predictor.narrow((int) number);
            }
        }
        return left == 0 ? number : number << left | coder.bits(value & ((1L << left) - 1), left);
    }

    /** Codes an index into a list, every bit of it by the model. */
    public int index(int index, int size) {
        long coded = natural(index, 16);
        if (coded >= size) {
            throw new IllegalArgumentException("it refers to something that it has not named");
        }
        return (int) coded;
    }

    public long signed(long value, int modelled) {
        long size = natural(Math.abs(value), modelled);
        return size != 0 && predictor.bit(coder, value < 0 ? 1 : 0, 0, set + 1) != 0 ? -size : size;
    }

    /** How many bits a number's size has. */
    public static int width(long value) {
        return 64 - Long.numberOfLeadingZeros(Math.abs(value));
    }
}
