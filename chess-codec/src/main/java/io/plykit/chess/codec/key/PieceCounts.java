package io.plykit.chess.codec.key;

import static java.lang.Long.bitCount;

import io.plykit.chess.bitboard.Board;
import org.jspecify.annotations.Nullable;

/** How many pawns and officers (knights, bishops, rooks and queens) the side to move and the other side have. */
record PieceCounts(int ourPawns, int theirPawns, int ourOfficers, int theirOfficers) {
    /** One more than the highest {@link #index}. */
    static final int COUNT = 9 * 9 * 16 * 16;

    static PieceCounts of(Board board) {
        long officers = ~(board.pawns | board.kings);
        return new PieceCounts(
                bitCount(board.ours & board.pawns),
                bitCount(board.theirs & board.pawns),
                bitCount(board.ours & officers),
                bitCount(board.theirs & officers));
    }

    static PieceCounts at(int index) {
        return new PieceCounts((index >> 8) / 9, (index >> 8) % 9, index >> 4 & 15, index & 15);
    }

    int index() {
        return (ourPawns * 9 + theirPawns) << 8 | ourOfficers << 4 | theirOfficers;
    }

    /** The squares that the pawns leave. */
    int free() {
        return 64 - ourPawns - theirPawns;
    }

    /**
     * Why no game can lead to these counts, or null if the key has room for them.
     *
     * <p>To promote, a pawn must get past the opposing pawn of its file. So it has captured, or that pawn has captured,
     * or that pawn has been captured. The last can be true only of pawns that are neither on the board nor promoted.
     */
    @Nullable
    String fault() {
        if (ourPawns > 8 || theirPawns > 8) {
            return "a side has more than 8 pawns";
        } else if (ourPawns + ourOfficers > 15 || theirPawns + theirOfficers > 15) {
            return "a side has more than 16 pieces";
        }
        int captures = 30 - ourPawns - theirPawns - ourOfficers - theirOfficers;
        int promotions = Math.max(0, ourOfficers - 7) + Math.max(0, theirOfficers - 7);
        return promotions > captures + 8 - Math.max(ourPawns, theirPawns)
                ? "it has more promoted pieces than its captures allow"
                : null;
    }
}
