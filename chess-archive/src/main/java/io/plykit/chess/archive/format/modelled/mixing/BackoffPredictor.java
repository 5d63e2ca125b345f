package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.codec.entropy.Coder;

/**
 * Predicts from the narrow context (input 1) alone. A narrow context that is new starts from the chance in the wide one
 * (input 0). It ignores any other input, and takes a third of a {@link Mixer}'s time.
 */
final class BackoffPredictor extends BitPredictor {
    /** The inherited chance counts as this many observations. */
    private static final int INHERITED = 4;

    /** From this count on, input 0 no longer learns along with input 1. */
    private static final int MATURE_COUNT = 24;

    private final int[] slots = new int[1 << 16];
    private int wide;
    private int narrow;

    @Override
    void context(int input, int context) {
        if (input == 0) {
            wide = Mixer.hash(context, 0);
        } else if (input == 1) {
            narrow = Mixer.hash(context, 1);
        }
    }

    @Override
    void narrow(int by) {
        wide = Mixer.hash(wide, by);
        narrow = Mixer.hash(narrow, by);
    }

    @Override
    int bit(Coder coder, int bit, int node, int set) {
        int mask = slots.length - 1;
        int slot = slots[(narrow ^ node) & mask];
        if ((slot & 255) != narrow >>> 24 || (slot >> 8 & 255) < MATURE_COUNT) {
            return bitOfNewContext(coder, bit, node);
        }
        int coded = coder.bit(bit, Math.max(slot >>> 16, 1));
        slots[(narrow ^ node) & mask] = updated(slot, coded);
        return coded;
    }

    private int bitOfNewContext(Coder coder, int bit, int node) {
        int mask = slots.length - 1;
        int general = checked(slots[(wide ^ node) & mask], wide, 1 << 31 | 1 << 8);
        int special = checked(slots[(narrow ^ node) & mask], narrow, (general & 0xFFFF0000) | INHERITED << 8);
        int coded = coder.bit(bit, Math.max(special >>> 16, 1));
        slots[(wide ^ node) & mask] = updated(general, coded);
        slots[(narrow ^ node) & mask] = updated(special, coded);
        return coded;
    }
}
