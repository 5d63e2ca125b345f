package io.plykit.tictactoe;

import java.util.concurrent.ThreadLocalRandom;

/**
 * A hash table from small keys to small values, with linear probing, at most half full. A slot is one long:
 *
 * <pre>
 * | key + 1 | value (valueBits) |      0 is a free slot
 * </pre>
 *
 * Each table draws its own seed, so no list of keys prepared in advance collides in it.
 */
final class SparseTable {
    interface Visitor {
        void visit(long key, int value);
    }

    private final long seed = ThreadLocalRandom.current().nextLong();
    private final int valueBits;
    private final long valueMask;
    private long[] slots = new long[16];
    private int size;

    SparseTable(int valueBits) {
        this.valueBits = valueBits;
        this.valueMask = (1L << valueBits) - 1;
    }

    /** The key's value, or 0 if it has none. */
    int get(long key) {
        return (int) (slots[find(key)] & valueMask);
    }

    /** Adds to the key's value, and returns the sum. */
    int add(long key, int amount) {
        int at = find(key);
        if (slots[at] == 0) {
            size++;
        }
        int sum = (int) (slots[at] & valueMask) + amount;
        slots[at] = ((key + 1) << valueBits) | (sum & valueMask);
        return sum;
    }

    /** Sets the key's value, unless it has one. */
    boolean putIfAbsent(long key, int value) {
        int at = find(key);
        if (slots[at] != 0) {
            return false;
        }
        slots[at] = ((key + 1) << valueBits) | value;
        size++;
        return true;
    }

    long bytes() {
        return (long) Long.BYTES * slots.length;
    }

    void forEach(Visitor visitor) {
        for (long slot : slots) {
            if (slot != 0) {
                visitor.visit(keyOf(slot), (int) (slot & valueMask));
            }
        }
    }

    /** Whether the owner must now {@link #grow} the table, or move out of it. */
    boolean isFull() {
        return size >= slots.length / 2;
    }

    private long keyOf(long slot) {
        return (slot >>> valueBits) - 1;
    }

    private int find(long key) {
        long hash = (key ^ seed) * 0x9E3779B97F4A7C15L;
        hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
        hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
        int mask = slots.length - 1;
        int at = (int) (hash >>> 32) & mask;
        while (slots[at] != 0 && keyOf(slots[at]) != key) {
            at = (at + 1) & mask;
        }
        return at;
    }

    void grow() {
        long[] old = slots;
        slots = new long[Math.multiplyExact(old.length, 2)];
        for (long slot : old) {
            if (slot != 0) {
                slots[find(keyOf(slot))] = slot;
            }
        }
    }
}
