package io.plykit.chess.codec.key;

import io.plykit.chess.bitboard.Board;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Gives every position that can arise in play its own number below 2^159. Positions are counted by their {@link PieceCounts},
 * and within those by four digits: the pawns, the side to move, our pieces and their pieces.
 */
public final class Ranking {
    public static final int BYTES = 20;

    /** For each index of piece counts, the first number after theirs. */
    private static final BigInteger[] ENDS = new BigInteger[PieceCounts.COUNT];

    static {
        BigInteger end = BigInteger.ZERO;
        for (int index = 0; index < ENDS.length; index++) {
            PieceCounts counts = PieceCounts.at(index);
            if (counts.fault() == null) {
                end = end.add(BigInteger.valueOf(2 * PawnRanking.count(counts.ourPawns(), counts.theirPawns()))
                        .multiply(ourWays(counts))
                        .multiply(theirWays(counts)));
            }
            ENDS[index] = end;
        }
    }

    private Ranking() {}

    public static boolean covers(Board board) {
        return PieceCounts.of(board).fault() == null;
    }

    /** The board's number, big-endian. */
    public static byte[] rank(Board board) {
        PieceCounts counts = PieceCounts.of(board);
        String fault = counts.fault();
        if (fault != null) {
            throw new IllegalArgumentException("this position has no key, since it cannot arise in play: " + fault);
        }
        byte[] digits = BigInteger.valueOf(2 * PawnRanking.rank(board) + board.flip / 56)
                .multiply(ourWays(counts))
                .add(PieceRanking.rank(board, true, ~board.pawns))
                .multiply(theirWays(counts))
                .add(PieceRanking.rank(board, false, ~(board.pawns | board.ours)))
                .add(start(counts.index()))
                .toByteArray();
        byte[] key = new byte[BYTES];
        System.arraycopy(digits, 0, key, BYTES - digits.length, digits.length);
        return key;
    }

    /** The board whose number starts at this offset. Numbers that {@link #rank} never gives are refused. */
    public static Board unrank(byte[] bytes, int offset) {
        var number = new BigInteger(1, bytes, offset, BYTES);
        // No end equals the number under this order, so the search stops at the first that is greater.
        int index = -1 - Arrays.binarySearch(ENDS, number, (end, sought) -> end.compareTo(sought) > 0 ? 1 : -1);
        if (index == ENDS.length) {
            throw new IllegalArgumentException("it is past the last key");
        }
        PieceCounts counts = PieceCounts.at(index);
        BigInteger[] theirs = number.subtract(start(index)).divideAndRemainder(theirWays(counts));
        BigInteger[] ours = theirs[0].divideAndRemainder(ourWays(counts));
        long pawnsAndTurn = ours[0].longValue();
        var board = new Board();
        board.flip = 56 * (int) (pawnsAndTurn & 1);
        PawnRanking.unrank(pawnsAndTurn >> 1, counts.ourPawns(), counts.theirPawns(), board);
        PieceRanking.unrank(ours[1], counts.ourOfficers(), true, board);
        PieceRanking.unrank(theirs[1], counts.theirOfficers(), false, board);
        return DecodedBoard.checked(board);
    }

    private static BigInteger start(int index) {
        return index == 0 ? BigInteger.ZERO : ENDS[index - 1];
    }

    private static BigInteger ourWays(PieceCounts counts) {
        return PieceRanking.count(counts.free(), counts.ourOfficers());
    }

    private static BigInteger theirWays(PieceCounts counts) {
        return PieceRanking.count(counts.free() - 1 - counts.ourOfficers(), counts.theirOfficers());
    }
}
