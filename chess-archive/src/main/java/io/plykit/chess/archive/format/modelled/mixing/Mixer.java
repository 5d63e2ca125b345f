package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;
import java.util.Arrays;

/**
 * Predicts bits from several contexts at once. Each context has a chance in a hash table, and their log odds are added
 * with weights that are learned too. A weight is picked by the caller's set, by the input, and by how often that
 * context has been seen.
 */
public final class Mixer extends BitPredictor {
    private static final int CONFIDENCES = 6;
    private static final byte[] CONFIDENCE = new byte[256];
    private static final int HALF = 1 << 31;

    static {
        for (int count = 0; count < 256; count++) {
            CONFIDENCE[count] = (byte) (count < 3 ? count : count < 6 ? 3 : count < 24 ? 4 : 5);
        }
    }

    private final int[] slots;
    private final int[] weights;
    private final int inputs;
    private final int rate;
    private final int[] bases;
    private final int[] states;
    private final int[] odds;
    private final int[] picked;

    /** Makes a mixer with 2^{@code bits} slots. A rate of 8 suits steady data, and more follows changes sooner. */
    Mixer(int inputs, int bits, int sets, int rate) {
        this(inputs, new int[1 << bits], new int[sets * inputs * CONFIDENCES], rate);
        Arrays.fill(weights, 75_000 / inputs + 3000);
    }

    private Mixer(int inputs, int[] slots, int[] weights, int rate) {
        this.inputs = inputs;
        this.slots = slots;
        this.weights = weights;
        this.rate = rate;
        bases = new int[inputs];
        states = new int[inputs];
        odds = new int[inputs];
        picked = new int[inputs];
    }

    Mixer copy() {
        return new Mixer(inputs, slots.clone(), weights.clone(), rate);
    }

    public static int hash(int a, int b) {
        int mixed = (a * 0x2C9277B5 + b + 1) * 0x9E3779B1;
        return mixed ^ mixed >>> 15;
    }

    @Override
    void context(int input, int context) {
        bases[input] = hash(context, input);
    }

    @Override
    void narrow(int by) {
        for (int i = 0; i < inputs; i++) {
            bases[i] = hash(bases[i], by);
        }
    }

    @Override
    int bit(Coder coder, int bit, int node, int set) {
        int mask = slots.length - 1;
        long sum = 0;
        for (int i = 0; i < inputs; i++) {
            int state = checked(slots[(bases[i] ^ node) & mask], bases[i], HALF);
            states[i] = state;
            odds[i] = Logits.of(state >>> 16);
            picked[i] = (set * inputs + i) * CONFIDENCES + CONFIDENCE[state >> 8 & 255];
            sum += (long) odds[i] * weights[picked[i]];
        }
        int chance = Logits.chance((int) (sum >> 16));
        int coded = coder.bit(bit, chance);
        int error = (((coded << 16) - chance) * rate) >> 4;
        for (int i = 0; i < inputs; i++) {
            weights[picked[i]] += (odds[i] * error + (1 << 13)) >> 14;
            slots[(bases[i] ^ node) & mask] = updated(states[i], coded);
        }
        return coded;
    }
}
