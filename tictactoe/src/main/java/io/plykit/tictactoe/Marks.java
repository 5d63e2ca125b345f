package io.plykit.tictactoe;

import org.jspecify.annotations.Nullable;

/**
 * Who holds each square. The marks start in a hash table, and move to an array of two bits a square as soon as that is
 * the smaller of the two.
 */
final class Marks {
    private static final long[] UNUSED = {};
    private static final int SMALL_BOARD = 1 << 14;

    private final long words;
    private @Nullable SparseTable sparse;
    private long[] dense = UNUSED;

    Marks(long squares) {
        words = (squares + 31) / 32;
        if (squares <= SMALL_BOARD) {
            dense = new long[(int) words];
        } else {
            sparse = new SparseTable(2);
        }
    }

    /** The player on the square, or 0. */
    int get(long square) {
        return sparse != null ? sparse.get(square) : (int) (dense[(int) (square >>> 5)] >>> (2 * square)) & 3;
    }

    /** Gives the square to the player, unless it is taken. */
    boolean claim(long square, int player) {
        if (sparse != null) {
            return claimSparse(sparse, square, player);
        }
        int at = (int) (square >>> 5);
        int shift = 2 * (int) square;
        long word = dense[at];
        if (((word >>> shift) & 3) != 0) {
            return false;
        }
        dense[at] = word | ((long) player << shift);
        return true;
    }

    private boolean claimSparse(SparseTable table, long square, int player) {
        if (table.get(square) != 0) {
            return false;
        }
        if (table.wouldOutgrow(words * Long.BYTES)) {
            dense = new long[Math.toIntExact(words)];
            sparse = null;
            table.forEach(this::claim);
            return claim(square, player);
        }
        table.add(square, player);
        return true;
    }
}
