package io.plykit.chess.archive.format.indexed.moves;

import static io.plykit.chess.archive.batch.PositionPattern.BLACK;
import static io.plykit.chess.archive.batch.PositionPattern.WHITE;
import static java.lang.Long.bitCount;

import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import java.util.Arrays;
import java.util.List;

/**
 * The fewest pieces of each role that each side ever has in a game, and whether it promotes. Without promotions that is
 * the final material. A game that never gets down to a goal's material is skipped. Each side has a byte:
 *
 * <pre>
 *    7       6     5  4    3   2    1   0
 * promotes queens  rooks  bishops  knights     a count that does not fit is stored as the most that does
 * </pre>
 *
 * A third byte has White's pawns in its low four bits, and Black's in the high ones. In memory a game's
 * <em>material</em> is one int of the three, with White's byte lowest and the pawns' highest.
 */
final class FewestPieces {
    private static final int PROMOTES = 0x80;
    private static final int[] MOST = {15, 3, 3, 3, 1};

    /** By colour, eight to each, and role. */
    private final int[] fewest = new int[16];

    private final int[] promotes = new int[2];

    void startGame() {
        for (int color = WHITE; color <= BLACK; color++) {
            System.arraycopy(MOST, 0, fewest, 8 * color, MOST.length);
            promotes[color] = 0;
        }
    }

    /** Counts only fall between promotions, so it is enough to count before each, and at the end. */
    void follow(Board before, int move) {
        if (Moves.promotion(move) != 0) {
            promotes[PositionPattern.colorToMove(before)] = PROMOTES;
            count(before);
        }
    }

    void count(Board board) {
        int mover = PositionPattern.colorToMove(board);
        for (int role = Board.PAWN; role <= Board.QUEEN; role++) {
            lower(8 * mover + role, bitCount(board.withRole(role) & board.ours));
            lower(8 * (mover ^ 1) + role, bitCount(board.withRole(role) & board.theirs));
        }
    }

    /** Claims nothing about the game. Lower counts and more promotions than the truth only make a search skip less. */
    void forget() {
        Arrays.fill(fewest, 0);
        Arrays.fill(promotes, PROMOTES);
    }

    private void lower(int index, int count) {
        fewest[index] = Math.min(fewest[index], count);
    }

    int pieces(int color) {
        int packed = promotes[color];
        for (int role = Board.KNIGHT; role <= Board.QUEEN; role++) {
            packed |= fewest[8 * color + role] << (2 * (role - 1));
        }
        return packed;
    }

    int pawns() {
        return fewest[Board.PAWN] | fewest[8 + Board.PAWN] << 4;
    }

    /** The colours that promote, as {@link PositionGoal#isInReach} takes them. */
    static int promotingColors(int material) {
        return (material >> 7 & 1) | (material >> 14 & 2);
    }

    /** Says from the three stored bytes whether a game can have a goal's material. */
    static final class Sieve {
        // For each value of a byte, one bit for each of the goal's patterns that it allows.
        private final byte[] byWhite = new byte[256];
        private final byte[] byBlack = new byte[256];
        private final byte[] byPawns = new byte[256];

        Sieve(PositionGoal goal) {
            List<PositionPattern> patterns = goal.patterns();
            for (int i = 0; i < patterns.size(); i++) {
                PositionPattern pattern = patterns.get(i);
                for (int stored = 0; stored < 256; stored++) {
                    boolean pawns = (stored & 15) <= pattern.most(WHITE, Board.PAWN)
                            && stored >> 4 <= pattern.most(BLACK, Board.PAWN);
                    byWhite[stored] |= (byte) (allows(pattern, WHITE, stored) ? 1 << i : 0);
                    byBlack[stored] |= (byte) (allows(pattern, BLACK, stored) ? 1 << i : 0);
                    byPawns[stored] |= (byte) (pawns ? 1 << i : 0);
                }
            }
        }

        private static boolean allows(PositionPattern pattern, int color, int stored) {
            return (stored & 3) <= pattern.most(color, Board.KNIGHT)
                    && (stored >> 2 & 3) <= pattern.most(color, Board.BISHOP)
                    && (stored >> 4 & 3) <= pattern.most(color, Board.ROOK)
                    && (stored >> 6 & 1) <= pattern.most(color, Board.QUEEN);
        }

        boolean passes(int material) {
            return (byWhite[material & 255] & byBlack[material >> 8 & 255] & byPawns[material >> 16]) != 0;
        }
    }
}
