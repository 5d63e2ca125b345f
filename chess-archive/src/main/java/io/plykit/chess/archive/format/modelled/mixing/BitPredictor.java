package io.plykit.chess.archive.format.modelled.mixing;

import io.plykit.chess.codec.entropy.Coder;

/**
 * Codes bits under hashed contexts, each of which has sixteen nodes in one cache line of a table.
 *
 * <pre>
 * a slot:  31    16 15   8 7   0
 *           chance   count check
 * </pre>
 */
abstract class BitPredictor {
    /** Sets one input's context, until it is set again. */
    abstract void context(int input, int context);

    /** Makes every context a narrower one, with sixteen fresh nodes. */
    abstract void narrow(int by);

    /** Codes a bit at a node from 0 to 15. Bits of one set are expected to trust the inputs alike. */
    abstract int bit(Coder coder, int bit, int node, int set);

    /** Codes up to four bits, the highest first, at the nodes 1 to 15. */
    final int tree(Coder coder, int value, int width, int set) {
        int node = 1;
        for (int i = width - 1; i >= 0; i--) {
            node = 2 * node + bit(coder, value >> i & 1, node, set);
        }
        return node - (1 << width);
    }

    /** The slot if it belongs to this context, or else a fresh one with this chance and count. */
    static int checked(int slot, int context, int fresh) {
        return (slot & 255) == context >>> 24 && slot != 0 ? slot : fresh | context >>> 24;
    }

    static int updated(int slot, int bit) {
        int count = slot >> 8 & 255;
        int chance = (slot >>> 16) + (((bit * 65_535 - (slot >>> 16)) * (FlagModel.STEPS[count] >> 1)) >> 15);
        return chance << 16 | Math.min(count + 1, 255) << 8 | (slot & 255);
    }
}
