package io.plykit.chess.codec.key;

import static java.lang.Long.bitCount;

/** Numbers the sets of k squares out of some free ones, in the combinatorial number system. */
final class Subsets {
    private static final int LARGEST = 16;
    private static final long[][] BINOMIALS = new long[LARGEST + 1][65];

    static {
        for (int n = 0; n <= 64; n++) {
            BINOMIALS[0][n] = 1;
            for (int k = 1; k <= Math.min(n, LARGEST); k++) {
                BINOMIALS[k][n] = BINOMIALS[k - 1][n - 1] + BINOMIALS[k][n - 1];
            }
        }
    }

    private Subsets() {}

    static long count(int free, int size) {
        return size < 0 ? 0 : BINOMIALS[size][free];
    }

    static long rank(long set, long free) {
        long rank = 0;
        for (int k = 1; set != 0; set &= set - 1, k++) {
            rank += BINOMIALS[k][bitCount(free & (Long.lowestOneBit(set) - 1))];
        }
        return rank;
    }

    static long unrank(long rank, int size, long free) {
        long set = 0;
        for (int below = bitCount(free) - 1; size > 0; below--) {
            long square = Long.highestOneBit(free);
            free ^= square;
            if (BINOMIALS[size][below] <= rank) {
                rank -= BINOMIALS[size--][below];
                set |= square;
            }
        }
        return set;
    }
}
