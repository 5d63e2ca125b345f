package io.plykit.chess.search.stats;

/** Numbers pairs of ints from 0, in the order in which they are first seen. It takes a set number of them at most. */
final class PairNumbers {
    private final long[] pairs;

    /** One more than each pair's number, so that 0 marks a free slot. */
    private final int[] numbers;

    private final int shift;
    private int count;

    PairNumbers(int most) {
        pairs = new long[4 * Integer.highestOneBit(Math.max(most, 1))];
        numbers = new int[pairs.length];
        shift = Long.numberOfLeadingZeros(pairs.length - 1L);
    }

    int numberOf(int first, int second) {
        long pair = (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
        int slot = (int) (pair * 0x9E3779B97F4A7C15L >>> shift);
        while (numbers[slot] != 0 && pairs[slot] != pair) {
            slot = (slot + 1) & (pairs.length - 1);
        }
        if (numbers[slot] == 0) {
            pairs[slot] = pair;
            numbers[slot] = ++count;
        }
        return numbers[slot] - 1;
    }
}
