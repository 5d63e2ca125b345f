package io.plykit.chess.codec.key;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.bitCount;

import io.plykit.chess.bitboard.Board;

/** Numbers the ways to place both sides' pawns: first those with no en passant square, then those with one, by file. */
final class PawnRanking {
    private static final long SQUARES = ~(RANK_1 | RANK_8);
    private static final int A5 = 32;

    private PawnRanking() {}

    static long count(int ours, int theirs) {
        return ways(48, ours, theirs) + (ours == 0 ? 0 : 8 * ways(47, ours, theirs - 1));
    }

    static long rank(Board board) {
        long passer = board.enPassant >>> 8;
        long ours = board.pawns & board.ours;
        long theirs = board.pawns & board.theirs & ~passer;
        long free = SQUARES & ~passer;
        long rank = Subsets.rank(ours, free) * Subsets.count(bitCount(free & ~ours), bitCount(theirs))
                + Subsets.rank(theirs, free & ~ours);
        if (passer == 0) {
            return rank;
        }
        return ways(48, bitCount(ours), bitCount(theirs) + 1)
                + (Long.numberOfTrailingZeros(passer) - A5) * ways(47, bitCount(ours), bitCount(theirs))
                + rank;
    }

    /** Puts the pawns on an empty board. The en passant square is set whether or not the capture will be legal. */
    static void unrank(long rank, int ours, int theirs, Board board) {
        long passer = 0;
        if (rank >= ways(48, ours, theirs)) {
            rank -= ways(48, ours, theirs--);
            passer = 1L << (A5 + rank / ways(47, ours, theirs));
            rank %= ways(47, ours, theirs);
        }
        long free = SQUARES & ~passer;
        long theirWays = Subsets.count(bitCount(free) - ours, theirs);
        board.ours = Subsets.unrank(rank / theirWays, ours, free);
        board.theirs = Subsets.unrank(rank % theirWays, theirs, free & ~board.ours) | passer;
        board.pawns = board.occupied();
        board.enPassant = passer << 8;
    }

    private static long ways(int free, int ours, int theirs) {
        return Subsets.count(free, ours) * Subsets.count(free - ours, theirs);
    }
}
