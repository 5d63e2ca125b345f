package io.plykit.training.positions;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.StartPositions;
import java.util.List;
import java.util.Random;

/**
 * Draws positions from a game. The training games have no Chess960, so a few of the positions are made to look like
 * it: the pieces that have not yet moved go where a random Chess960 start has them.
 */
public final class PositionSamples {
    private static final int ONE_SHUFFLED_IN = 12;
    private static final Board ORDINARY = StartPositions.standard();

    private PositionSamples() {}

    /** Adds each position of a game from the ordinary start with this chance. */
    public static void draw(short[] moves, float chance, Random random, List<Board> samples) {
        Board board = ORDINARY.copy();
        long unmoved = RANK_1 | RANK_8;
        for (int ply = 0; ; ply++) {
            if (random.nextFloat() < chance) {
                samples.add(random.nextInt(ONE_SHUFFLED_IN) == 0 ? shuffled(board, unmoved, random) : board.copy());
            }
            if (ply == moves.length) {
                return;
            }
            int move = moves[ply];
            unmoved = Long.reverseBytes(unmoved & ~(1L << Moves.from(move) | 1L << Moves.to(move)));
            board.play(move);
        }
    }

    private static Board shuffled(Board board, long unmoved, Random random) {
        int[] files = files(StartPositions.chess960(random.nextInt(960)));
        var result = new Board();
        result.flip = board.flip;
        result.enPassant = board.enPassant;
        result.halfmoves = board.halfmoves;
        result.fullmoves = board.fullmoves;
        for (long set : new long[] {board.occupied() & ~unmoved, unmoved}) {
            for (; set != 0; set &= set - 1) {
                int from = numberOfTrailingZeros(set);
                int to = (unmoved >>> from & 1) == 0 ? from : (from & 56) + files[from & 7];
                if ((result.occupied() >>> to & 1) != 0) {
                    return board.copy();
                }
                result.put(to, board.roleAt(from), (board.ours >>> from & 1) != 0);
                result.castling |= (board.castling >>> from & 1) << to;
            }
        }
        return result;
    }

    /** For each file of the ordinary start, the file of the same piece in this one. */
    private static int[] files(Board start) {
        int[] files = new int[8];
        long left = RANK_1;
        for (int file = 0; file < 8; file++) {
            files[file] = numberOfTrailingZeros(start.withRole(ORDINARY.roleAt(file)) & left);
            left ^= 1L << files[file];
        }
        return files;
    }
}
