package io.plykit.tictactoe;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who holds each square. The marks start in a hash table, and move to an array of two bits a square as soon as that is
 * the smaller of the two. The array is several times quicker, so one of at most a mebibyte may be eight times larger.
 */
final class Marks {
    private static final long[] UNUSED = {};
    private static final int SMALL_BOARD = 1 << 14;
    private static final int MEBIBYTE = 1 << 20;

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
        long[] array = dense;
        int at = (int) (square >>> 5);
        // Written as the array's own bounds check, which the JIT then drops.
        if (at < 0 || at >= array.length) {
            return claimSparse(square, player);
        }
        int shift = 2 * (int) square;
        long word = array[at];
        if (((word >>> shift) & 3) != 0) {
            return false;
        }
        array[at] = word | ((long) player << shift);
        return true;
    }

    /** Kept small: the JIT inlines it into every move, and will not inline a move that has grown large. */
    private boolean claimSparse(long square, int player) {
        SparseTable table = Objects.requireNonNull(sparse);
        boolean free = table.putIfAbsent(square, player);
        if (table.isFull()) {
            makeRoom(table);
        }
        return free;
    }

    private void makeRoom(SparseTable table) {
        long denseBytes = words * Long.BYTES;
        if (2 * table.bytes() < (denseBytes <= MEBIBYTE ? denseBytes / 8 : denseBytes)) {
            table.grow();
            return;
        }
        dense = new long[Math.toIntExact(words)];
        sparse = null;
        table.forEach((key, value) -> dense[(int) (key >>> 5)] |= (long) value << (2 * key));
    }
}
