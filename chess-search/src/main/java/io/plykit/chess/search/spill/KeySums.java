package io.plykit.chess.search.spill;

import java.io.IOException;

/**
 * A hash table of sums. An entry is known by a hash key and a small tag, such as a position and a move. It probes
 * linearly in one array, in which a slot is three longs: key, tag and sum. A sum of zero marks a free slot.
 */
public final class KeySums {
    /** Takes the entries. */
    public interface Entries {
        void accept(long key, int tag, long sum) throws IOException;
    }

    private static final int SLOT = 3;
    private static final int LARGEST_FIRST_SIZE = 1 << 14;

    private long[] slots;
    private int mask;
    private int size;

    /** The table begins with room for so many entries, within reason, and grows. */
    public KeySums(long expected) {
        mask = 2 * Integer.highestOneBit((int) Math.min(expected + 2, LARGEST_FIRST_SIZE)) - 1;
        slots = new long[SLOT * (mask + 1)];
    }

    /** Adds a positive amount to an entry's sum, and returns whether the entry is new. */
    public boolean add(long key, int tag, long amount) {
        int at = slotOf(key, tag);
        boolean isNew = slots[at + 2] == 0;
        slots[at] = key;
        slots[at + 1] = tag;
        slots[at + 2] += amount;
        if (isNew && ++size > mask - (mask >> 2)) {
            grow();
        }
        return isNew;
    }

    /** Whether so many more entries would make the table grow past so many bytes. */
    public boolean wouldOutgrow(long bytes, int entries) {
        return size + entries > mask - (mask >> 2) && 2L * Long.BYTES * slots.length > bytes;
    }

    private int slotOf(long key, int tag) {
        for (int slot = ((int) key + tag) & mask; ; slot = (slot + 1) & mask) {
            int at = SLOT * slot;
            if (slots[at + 2] == 0 || (slots[at] == key && slots[at + 1] == tag)) {
                return at;
            }
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        mask = 2 * mask + 1;
        for (int at = 0; at < old.length; at += SLOT) {
            if (old[at + 2] != 0) {
                System.arraycopy(old, at, slots, slotOf(old[at], (int) old[at + 1]), SLOT);
            }
        }
    }

    /** Hands over the entries whose sum is at least this positive number, in no order. */
    public void forEachFrom(long leastSum, Entries entries) throws IOException {
        for (int at = 0; at < slots.length; at += SLOT) {
            if (slots[at + 2] >= leastSum) {
                entries.accept(slots[at], (int) slots[at + 1], slots[at + 2]);
            }
        }
    }
}
