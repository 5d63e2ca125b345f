package io.plykit.chess.search.position;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;
import static java.lang.Long.reverseBytes;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;

/**
 * The sets of squares that an expression can name. A {@link Board} is kept as its mover sees it, and these methods
 * take and give sets as White sees them.
 */
final class SquareSets {
    private SquareSets() {}

    /** Converts a set between the mover's view and White's, in either direction. */
    static long turned(Board board, long squares) {
        return board.flip == 0 ? squares : reverseBytes(squares);
    }

    /** The men of some kinds: bits 0 to 5 are White's roles, and bits 6 to 11 Black's. */
    static long men(Board board, int kinds) {
        int ours = board.flip == 0 ? kinds : kinds >> 6;
        int theirs = board.flip == 0 ? kinds >> 6 : kinds;
        return turned(board, (withRoles(board, ours) & board.ours) | (withRoles(board, theirs) & board.theirs));
    }

    private static long withRoles(Board board, long roles) {
        return (board.pawns & -(roles & 1))
                | (board.knights & -(roles >> 1 & 1))
                | (board.bishops & -(roles >> 2 & 1))
                | (board.rooks & -(roles >> 3 & 1))
                | (board.queens & -(roles >> 4 & 1))
                | (board.kings & -(roles >> 5 & 1));
    }

    static long isolated(Board board) {
        return turned(board, isolated(board.pawns & board.ours) | isolated(board.pawns & board.theirs));
    }

    private static long isolated(long pawns) {
        long files = pawns | above(pawns) | below(pawns);
        return pawns & ~Attacks.west(files) & ~Attacks.east(files);
    }

    static long doubled(Board board) {
        return turned(board, doubled(board.pawns & board.ours) | doubled(board.pawns & board.theirs));
    }

    private static long doubled(long pawns) {
        return pawns & (above(pawns) | below(pawns));
    }

    static long passed(Board board) {
        long ours = board.pawns & board.ours;
        long theirs = board.pawns & board.theirs;
        return turned(board, (ours & ~widened(below(theirs))) | (theirs & ~widened(above(ours))));
    }

    private static long widened(long squares) {
        return squares | Attacks.west(squares) | Attacks.east(squares);
    }

    /** The squares above any of these on its file. */
    private static long above(long squares) {
        long filled = squares << 8;
        filled |= filled << 8;
        filled |= filled << 16;
        return filled | filled << 32;
    }

    private static long below(long squares) {
        return reverseBytes(above(reverseBytes(squares)));
    }

    static long pinned(Board board) {
        return turned(board, pinned(board, board.ours, board.theirs) | pinned(board, board.theirs, board.ours));
    }

    /** A pinned man is the only square that the king and a slider both see along the line between them. */
    private static long pinned(Board board, long side, long enemies) {
        int king = numberOfTrailingZeros(board.kings & side);
        long occupied = board.occupied();
        long pinned = 0;
        long sliders = Attacks.straights(king) & (board.rooks | board.queens) & enemies;
        for (; sliders != 0; sliders &= sliders - 1) {
            pinned |= Attacks.rook(king, occupied) & Attacks.rook(numberOfTrailingZeros(sliders), occupied);
        }
        sliders = Attacks.diagonals(king) & (board.bishops | board.queens) & enemies;
        for (; sliders != 0; sliders &= sliders - 1) {
            pinned |= Attacks.bishop(king, occupied) & Attacks.bishop(numberOfTrailingZeros(sliders), occupied);
        }
        return pinned & side;
    }

    /** Those of the men on some squares that attack a target. */
    static long attacking(Board board, long squares, long targets) {
        long wanted = turned(board, targets);
        long attacking = 0;
        for (long men = turned(board, squares) & board.occupied(); men != 0; men &= men - 1) {
            attacking |= (attacksOf(board, numberOfTrailingZeros(men)) & wanted) == 0 ? 0 : men & -men;
        }
        return turned(board, attacking);
    }

    /** All that the men on some squares attack. */
    static long attackedBy(Board board, long squares) {
        long attacked = 0;
        for (long men = turned(board, squares) & board.occupied(); men != 0; men &= men - 1) {
            attacked |= attacksOf(board, numberOfTrailingZeros(men));
        }
        return turned(board, attacked);
    }

    private static long attacksOf(Board board, int square) {
        long occupied = board.occupied();
        long man = 1L << square;
        return switch (board.roleAt(square)) {
            case Board.PAWN -> (board.ours & man) != 0 ? Attacks.pawnsUp(man) : Attacks.pawnsDown(man);
            case Board.KNIGHT -> Attacks.knight(square);
            case Board.BISHOP -> Attacks.bishop(square, occupied);
            case Board.ROOK -> Attacks.rook(square, occupied);
            case Board.QUEEN -> Attacks.bishop(square, occupied) | Attacks.rook(square, occupied);
            default -> Attacks.king(square);
        };
    }

    static long origin(Board board, int move) {
        return move == Moves.NULL ? 0 : 1L << (Moves.from(move) ^ board.flip);
    }

    /** In castling it is the king's new square. */
    static long target(Board board, int move) {
        int to = !board.isCastling(move) ? Moves.to(move) : Moves.to(move) > Moves.from(move) ? 6 : 2;
        return move == Moves.NULL ? 0 : 1L << (to ^ board.flip);
    }

    /** White's material less Black's, in pawns. */
    static int balance(Board board) {
        int forMover = material(board, board.ours) - material(board, board.theirs);
        return board.flip == 0 ? forMover : -forMover;
    }

    private static int material(Board board, long side) {
        return bitCount(board.pawns & side)
                + 3 * bitCount((board.knights | board.bishops) & side)
                + 5 * bitCount(board.rooks & side)
                + 9 * bitCount(board.queens & side);
    }
}
