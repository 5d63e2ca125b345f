package io.plykit.chess.archive.mixing;

import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;
import java.util.Arrays;

/**
 * Predicts bits from several contexts at once. Each context has a chance in a hash table, and their log odds are added
 * with weights that are learned too. A weight is picked by the caller's set, by the input, and by how often that
 * context has been seen.
 *
 * <pre>
 * a slot:  31    16 15   8 7   0
 *           chance   count check
 * </pre>
 *
 * The sixteen nodes of one context lie in one cache line.
 */
public final class Mixer {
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
    public Mixer(int inputs, int bits, int sets, int rate) {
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

    public Mixer copy() {
        return new Mixer(inputs, slots.clone(), weights.clone(), rate);
    }

    public static int hash(int a, int b) {
        int mixed = (a * 0x2C9277B5 + b + 1) * 0x9E3779B1;
        return mixed ^ mixed >>> 15;
    }

    /** Sets one input's context, until it is set again. */
    public void context(int input, int context) {
        bases[input] = hash(context, input);
    }

    /** Makes every context a narrower one, with sixteen fresh nodes. */
    public void narrow(int by) {
        for (int i = 0; i < inputs; i++) {
            bases[i] = hash(bases[i], by);
        }
    }

    /** Codes a bit at a node from 0 to 15. */
    public int bit(Coder coder, int bit, int node, int set) {
        int mask = slots.length - 1;
        long sum = 0;
        for (int i = 0; i < inputs; i++) {
            int check = bases[i] >>> 24;
            int state = slots[(bases[i] ^ node) & mask];
            state = (state & 255) == check && state != 0 ? state : HALF | check;
            states[i] = state;
            odds[i] = Logits.of(state >>> 16);
            picked[i] = (set * inputs + i) * CONFIDENCES + CONFIDENCE[state >> 8 & 255];
            sum += (long) odds[i] * weights[picked[i]];
        }
        int chance = Logits.chance((int) (sum >> 16));
        int coded = coder.bit(bit, chance);
        int error = (((coded << 16) - chance) * rate) >> 4;
        int target = coded * 65_535;
        for (int i = 0; i < inputs; i++) {
            weights[picked[i]] += (odds[i] * error + (1 << 13)) >> 14;
            int state = states[i];
            int count = state >> 8 & 255;
            int moved = (state >>> 16) + (((target - (state >>> 16)) * (Flags.STEPS[count] >> 1)) >> 15);
            slots[(bases[i] ^ node) & mask] = moved << 16 | Math.min(count + 1, 255) << 8 | (state & 255);
        }
        return coded;
    }

    /** Codes up to four bits, the highest first, at the nodes 1 to 15. */
    public int tree(Coder coder, int value, int width, int set) {
        int node = 1;
        for (int i = width - 1; i >= 0; i--) {
            node = 2 * node + bit(coder, value >> i & 1, node, set);
        }
        return node - (1 << width);
    }
}
