package io.plykit.chess.bitboard;

import static java.lang.Long.numberOfTrailingZeros;
import static java.lang.Long.reverseBytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Writes the FENs of many boards, and spells only the ranks in which each differs from the one before. After a move those
 * are one or two. It belongs to one thread.
 */
public final class FenWriter {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final byte[] text = new byte[Fen.LONGEST];

    /** The text of each rank, which has at most eight bytes. */
    private final long[] ranks = new long[8];

    private final int[] lengths = new int[8];

    /** Sets of squares that together tell what the last board has on each. They begin as no board's can be. */
    private final long[] lastSets = {-1, -1, 0, 0, 0};

    /** All six fields, as ASCII. */
    public byte[] write(Board board) {
        for (long changed = changedSquares(board); changed != 0; ) {
            int rank = numberOfTrailingZeros(changed) >> 3;
            lengths[rank] = Fen.writeRank(board, rank, text, 0);
            ranks[rank] = (long) EIGHT_BYTES.get(text, 0);
            changed &= ~(Attacks.RANK_1 << (8 * rank));
        }
        int at = 0;
        for (int rank = 7; rank >= 0; rank--) {
            EIGHT_BYTES.set(text, at, ranks[rank]);
            at += lengths[rank];
            text[at++] = '/';
        }
        text[at - 1] = ' ';
        return Arrays.copyOf(text, Fen.writeCounters(board, text, Fen.writeSideAndRights(board, text, at)));
    }

    /** The squares, as White sees them, on which this board differs from the last. */
    private long changedSquares(Board board) {
        boolean isFlipped = board.flip != 0;
        return replace(0, isFlipped ? board.theirs : board.ours, isFlipped)
                | replace(1, isFlipped ? board.ours : board.theirs, isFlipped)
                | replace(2, board.knights | board.rooks | board.kings, isFlipped)
                | replace(3, board.bishops | board.rooks, isFlipped)
                | replace(4, board.queens | board.kings, isFlipped);
    }

    private long replace(int set, long squares, boolean isFlipped) {
        long before = lastSets[set];
        lastSets[set] = isFlipped ? reverseBytes(squares) : squares;
        return before ^ lastSets[set];
    }
}
