package io.plykit.chess.search.stats;

import java.util.Arrays;

/** Numbers pairs of ints from 0, in the order in which they are first seen. */
final class PairNumbers {
    /** By number. */
    private long[] pairs = new long[1 << 10];

    /** A hash table of one more than each pair's number, so that 0 marks a free slot. It is at most half full. */
    private int[] slots = new int[2 * pairs.length];

    private int count;

    int numberOf(int first, int second) {
        long pair = (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
        int number = slots[slotOf(pair)] - 1;
        return number >= 0 ? number : add(pair);
    }

    private int slotOf(long pair) {
        int slot = (int) ((pair * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        while (slots[slot] != 0 && pairs[slots[slot] - 1] != pair) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int add(long pair) {
        if (count == pairs.length) {
            pairs = Arrays.copyOf(pairs, 4 * count);
            slots = new int[2 * pairs.length];
            for (int number = 0; number < count; number++) {
                slots[slotOf(pairs[number])] = number + 1;
            }
        }
        pairs[count] = pair;
        slots[slotOf(pair)] = count + 1;
        return count++;
    }
}
