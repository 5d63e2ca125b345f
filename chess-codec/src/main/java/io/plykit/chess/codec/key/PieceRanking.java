package io.plykit.chess.codec.key;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Board;
import java.math.BigInteger;

/**
 * Numbers the ways to place one side's king and officers (knights, bishops, rooks and queens), with its castling
 * rights. The king and the rooks that may castle are placed as one group. Such a rook has few squares and needs no
 * role, so the rights cost a fraction of a bit, where flags would cost several.
 */
final class PieceRanking {
    /** A king with one rook on either side of it, or with one on each, can stand on a rank in this many ways. */
    private static final int CASTLING_GROUPS = 56;

    /** By free squares and officers: the first number with 0, 1 and 2 castling rooks, and then the count. */
    private static final BigInteger[][][] STARTS = new BigInteger[65][16][];

    static {
        for (int free = 32; free <= 64; free++) {
            for (int officers = 0; officers < 16; officers++) {
                BigInteger[] starts = {BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO};
                for (int rooks = 0; rooks <= 2; rooks++) {
                    int others = officers - rooks;
                    long ways = (rooks == 0 ? free : CASTLING_GROUPS) * Subsets.count(free - 1 - rooks, others);
                    starts[rooks + 1] =
                            starts[rooks].add(BigInteger.valueOf(ways).shiftLeft(2 * others));
                }
                STARTS[free][officers] = starts;
            }
        }
    }

    private PieceRanking() {}

    static BigInteger count(int free, int officers) {
        return STARTS[free][officers][3];
    }

    static BigInteger rank(Board board, boolean our, long free) {
        long pieces = (our ? board.ours : board.theirs) & ~board.pawns;
        long king = pieces & board.kings;
        long rooks = pieces & board.castling;
        long others = pieces ^ king ^ rooks;
        long home = our ? RANK_1 : RANK_8;
        long group = switch (bitCount(rooks)) {
            case 0 -> Subsets.rank(king, free);
            case 1 -> 7 * Subsets.rank(king, home) + Subsets.rank(rooks, home ^ king);
            default -> Subsets.rank(king | rooks, home);
        };
        long rest = free ^ king ^ rooks;
        long squares = group * Subsets.count(bitCount(rest), bitCount(others)) + Subsets.rank(others, rest);
        int roles = 0;
        for (long set = others; set != 0; set &= set - 1) {
            roles = roles << 2 | (board.roleAt(numberOfTrailingZeros(set)) - Board.KNIGHT);
        }
        return BigInteger.valueOf(squares)
                .shiftLeft(2 * bitCount(others))
                .add(BigInteger.valueOf(roles))
                .add(STARTS[bitCount(free)][bitCount(pieces) - 1][bitCount(rooks)]);
    }

    /** Puts one side's pieces on the board's empty squares. */
    static void unrank(BigInteger rank, int officers, boolean our, Board board) {
        long free = ~board.occupied();
        BigInteger[] starts = STARTS[bitCount(free)][officers];
        int rooks = rank.compareTo(starts[1]) < 0 ? 0 : rank.compareTo(starts[2]) < 0 ? 1 : 2;
        int others = officers - rooks;
        BigInteger within = rank.subtract(starts[rooks]);
        long squares = within.shiftRight(2 * others).longValue();
        long ways = Subsets.count(bitCount(free) - 1 - rooks, others);
        putGroup(squares / ways, rooks, our, board);
        long set = Subsets.unrank(squares % ways, others, ~board.occupied());
        for (int shift = 2 * others - 2; set != 0; set &= set - 1, shift -= 2) {
            board.put(numberOfTrailingZeros(set), Board.KNIGHT + (within.intValue() >> shift & 3), our);
        }
    }

    private static void putGroup(long group, int rookCount, boolean our, Board board) {
        long home = our ? RANK_1 : RANK_8;
        long king;
        long rooks = 0;
        if (rookCount == 0) {
            king = Subsets.unrank(group, 1, ~board.occupied());
        } else if (rookCount == 1) {
            king = Subsets.unrank(group / 7, 1, home);
            rooks = Subsets.unrank(group % 7, 1, home ^ king);
        } else {
            long three = Subsets.unrank(group, 3, home);
            rooks = Long.lowestOneBit(three) | Long.highestOneBit(three);
            king = three ^ rooks;
        }
        if (((king | rooks) & board.occupied()) != 0) {
            throw new IllegalArgumentException("it puts two pieces on one square");
        }
        board.put(numberOfTrailingZeros(king), Board.KING, our);
        board.castling |= rooks;
        for (; rooks != 0; rooks &= rooks - 1) {
            board.put(numberOfTrailingZeros(rooks), Board.ROOK, our);
        }
    }
}
