package io.plykit.chess.archive.batch;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Board.BISHOP;
import static io.plykit.chess.bitboard.Board.KING;
import static io.plykit.chess.bitboard.Board.KNIGHT;
import static io.plykit.chess.bitboard.Board.PAWN;
import static io.plykit.chess.bitboard.Board.QUEEN;
import static io.plykit.chess.bitboard.Board.ROOK;
import static java.lang.Long.bitCount;
import static java.lang.Long.reverseBytes;

import io.plykit.chess.bitboard.Board;
import java.util.Arrays;

/**
 * What a position must have: pieces on squares, numbers of pieces, and a side to move. It is immutable, and each
 * {@code with} method adds a condition to those it has. Conditions that contradict each other never hold.
 *
 * <p>A colour is {@link #WHITE} or {@link #BLACK}, a role is one of {@link Board}'s, and square 0 is a1.
 */
public final class PositionPattern {
    public static final int WHITE = 0;
    public static final int BLACK = 1;

    /** As the most pieces of a role: there is no limit. */
    public static final int ANY_NUMBER = 64;

    private static final int ROLES = 6;
    private static final long DARK_SQUARES = 0xAA55AA55AA55AA55L;

    /** Holds in every position. */
    public static final PositionPattern ANY = new PositionPattern(new Army(), new Army(), 3);

    /** What one side must have. Its squares are as that side sees them, with its own first rank at the bottom. */
    private static final class Army {
        final long[] squares = new long[ROLES];
        final int[] fewest = new int[ROLES];
        final int[] most = new int[ROLES];
        long occupied;
        int fewestInAll;
        int mostInAll = ROLES * ANY_NUMBER;

        Army() {
            Arrays.fill(most, ANY_NUMBER);
        }

        Army with(int role, long onSquares, int atLeast, int atMost) {
            var army = new Army();
            System.arraycopy(squares, 0, army.squares, 0, ROLES);
            System.arraycopy(fewest, 0, army.fewest, 0, ROLES);
            System.arraycopy(most, 0, army.most, 0, ROLES);
            army.squares[role] |= onSquares;
            army.fewest[role] = Math.max(Math.max(fewest[role], atLeast), bitCount(army.squares[role]));
            army.most[role] = Math.min(most[role], atMost);
            army.occupied = occupied | onSquares;
            army.fewestInAll = fewestInAll - fewest[role] + army.fewest[role];
            army.mostInAll = mostInAll - most[role] + army.most[role];
            return army;
        }

        boolean hasCounts(Board board, long side) {
            for (int role = QUEEN; role >= PAWN; role--) {
                int count = bitCount(board.withRole(role) & side);
                if (count < fewest[role] || count > most[role]) {
                    return false;
                }
            }
            return true;
        }

        boolean hasSquares(Board board, boolean toMove) {
            for (int role = PAWN; role <= KING && occupied != 0; role++) {
                long present = toMove ? board.withRole(role) : reverseBytes(board.withRole(role));
                if ((squares[role] & ~present) != 0) {
                    return false;
                }
            }
            return true;
        }

        /** Pawns never go back, and each piece that is missing takes a pawn that the pattern can spare. */
        boolean isInReach(Board board, long side, long pawns, long bishops, boolean mayPromote) {
            long wanted = squares[PAWN];
            if ((wanted & RANK_1 << 8 & ~pawns) != 0
                    || bitCount(pawns << 40) < bitCount(wanted << 40)
                    || bitCount(pawns << 32) < bitCount(wanted << 32)) {
                return false;
            }
            int bishopsByColor = shortfall(bitCount(squares[BISHOP] & DARK_SQUARES), bishops & DARK_SQUARES)
                    + shortfall(bitCount(squares[BISHOP] & ~DARK_SQUARES), bishops & ~DARK_SQUARES);
            int missing = shortfall(fewest[KNIGHT], board.knights & side)
                    + Math.max(shortfall(fewest[BISHOP], bishops), bishopsByColor)
                    + shortfall(fewest[ROOK], board.rooks & side)
                    + shortfall(fewest[QUEEN], board.queens & side);
            return missing <= bitCount(pawns) - fewest[PAWN] && (mayPromote || missing == 0);
        }

        /** A move puts one man on its square, and castling two. */
        int fewestMoves(Board board, long side, boolean toMove) {
            int misplaced = 0;
            for (int role = PAWN; role <= KING; role++) {
                long men = board.withRole(role) & side;
                misplaced += bitCount(squares[role] & ~(toMove ? men : reverseBytes(men)));
            }
            return misplaced - ((board.castling & side) == 0 ? 0 : 1);
        }

        private static int shortfall(int wanted, long present) {
            return Math.max(wanted - bitCount(present), 0);
        }
    }

    private final Army[] armies;

    /** One bit for each colour that may be the one to move. */
    private final int turns;

    private PositionPattern(Army white, Army black, int turns) {
        this.armies = new Army[] {white, black};
        this.turns = turns;
    }

    public PositionPattern withPiece(int color, int role, int square) {
        return with(color, armies[color].with(role, 1L << (color == WHITE ? square : square ^ 56), 0, ANY_NUMBER));
    }

    /** A side has from {@code fewest} to {@code most} pieces of a role other than the king. */
    public PositionPattern withCount(int color, int role, int fewest, int most) {
        Army army = armies[color].with(role, 0, fewest, most);
        return with(color, army.with(KING, 0, 1, 1));
    }

    public PositionPattern withTurn(int color) {
        return new PositionPattern(armies[WHITE], armies[BLACK], turns & 1 << color);
    }

    /** The pattern that holds where both do. */
    public PositionPattern and(PositionPattern other) {
        Army[] both = armies.clone();
        for (int color = WHITE; color <= BLACK; color++) {
            Army more = other.armies[color];
            for (int role = PAWN; role <= KING; role++) {
                both[color] = both[color].with(role, more.squares[role], more.fewest[role], more.most[role]);
            }
        }
        return new PositionPattern(both[WHITE], both[BLACK], turns & other.turns);
    }

    private PositionPattern with(int color, Army army) {
        return new PositionPattern(color == WHITE ? army : armies[WHITE], color == BLACK ? army : armies[BLACK], turns);
    }

    public PositionPattern mirrored() {
        return new PositionPattern(armies[BLACK], armies[WHITE], turns >> 1 | (turns & 1) << 1);
    }

    /** The most pieces of a role that a side may have. */
    public int most(int color, int role) {
        return armies[color].most[role];
    }

    /** The fewest pieces of a role that a side may have. */
    public int fewest(int color, int role) {
        return armies[color].fewest[role];
    }

    /** The most men that both sides may have together. */
    public int mostMen() {
        return armies[WHITE].mostInAll + armies[BLACK].mostInAll;
    }

    /** The squares, as White sees them, on which a side must have a role. */
    public long squares(int color, int role) {
        return color == WHITE ? armies[color].squares[role] : reverseBytes(armies[color].squares[role]);
    }

    public boolean allowsTurn(int color) {
        return (turns >> color & 1) != 0;
    }

    public boolean holds(Board board) {
        int mover = colorToMove(board);
        Army ours = armies[mover];
        Army theirs = armies[mover ^ 1];
        // Few positions pass this first test, which has no branch to mispredict.
        long absent = (ours.occupied & ~board.ours) | (theirs.occupied & ~reverseBytes(board.theirs));
        int count = bitCount(board.occupied());
        int outside = (count - ours.fewestInAll - theirs.fewestInAll) | (ours.mostInAll + theirs.mostInAll - count);
        return (absent | outside >>> 31) == 0
                && (turns >> mover & 1) != 0
                && ours.hasSquares(board, true)
                && theirs.hasSquares(board, false)
                && hasMaterial(board);
    }

    /** Whether the numbers of pieces are right, wherever they stand. */
    public boolean hasMaterial(Board board) {
        int mover = colorToMove(board);
        return armies[mover].hasCounts(board, board.ours) && armies[mover ^ 1].hasCounts(board, board.theirs);
    }

    boolean isInReach(Board board, int promotingColors) {
        int mover = colorToMove(board);
        int other = mover ^ 1;
        long ours = board.ours;
        long theirs = board.theirs;
        return armies[mover].isInReach(
                        board, ours, board.pawns & ours, board.bishops & ours, (promotingColors >> mover & 1) != 0)
                && armies[other].isInReach(
                        board,
                        theirs,
                        reverseBytes(board.pawns & theirs),
                        reverseBytes(board.bishops & theirs),
                        (promotingColors >> other & 1) != 0);
    }

    /** It cannot hold until at least so many more plies have been played. */
    int fewestPlies(Board board) {
        int mover = colorToMove(board);
        int byOurs = 2 * armies[mover].fewestMoves(board, board.ours, true) - 1;
        int byTheirs = 2 * armies[mover ^ 1].fewestMoves(board, board.theirs, false);
        return Math.max(Math.max(byOurs, byTheirs), bitCount(board.occupied()) - mostMen());
    }

    public static int colorToMove(Board board) {
        return board.flip >> 5;
    }
}
