package io.plykit.chess.codec.model.moves;

import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;

/** What would await a piece of ours on each square. It is worked out once for a position, for all squares at once. */
final class SquareFacts {
    /** By role, the squares from which such a piece would give check. */
    private final long[] checks = new long[6];

    /** By role, those from which it would attack a more valuable piece. For the king: those next to one of our pawns. */
    private final long[] threats = new long[6];

    /** By role, those from which it would attack an undefended piece that is not attacked now. */
    private final long[] raids = new long[6];

    /** By role, its good posts: passed for a pawn, out of their pawns' reach for a minor piece, and so on. */
    private final long[] posts = new long[6];

    /** By file, a byte for each rank. */
    private final long[] facts = new long[8];

    /**
     * The facts of a square.
     *
     * <pre>
     * bits 0-2  what is there: nothing, their pawn, minor, rook, queen; a pawn or a piece to take back; our own piece
     * bits 3-5  their cheapest attacker: none, pawn, minor, rook, queen, king
     * bit 6     we cover it twice
     * bit 7     they cover it twice
     * </pre>
     */
    int of(int square) {
        return (int) (facts[square & 7] >>> (square & 56)) & 255;
    }

    /** Whether a piece that arrives on a square checks, threatens, raids and is well posted, in bits 0 to 3. */
    int aims(int role, int square) {
        return bit(checks[role], square)
                | bit(threats[role], square) << 1
                | bit(raids[role], square) << 2
                | bit(posts[role], square) << 3;
    }

    /** The facts of our piece's square, with bits 0 to 2 for whether it is defended, well posted and threatening. */
    int standing(int role, int square, long defended) {
        return (of(square) & ~7)
                | bit(defended, square)
                | bit(posts[role], square) << 1
                | bit(threats[role], square) << 2;
    }

    static int bit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }

    void survey(Line line) {
        Board board = line.board;
        MoveGenerator legal = line.legal;
        long retake = line.theyTook == 0 ? 0 : 1L << line.theirLast;
        long retakePiece = line.theyTook > 1 ? retake : 0;
        long victims = board.theirs & ~retake;
        long minors = board.knights | board.bishops;
        long byMinor = legal.byTheirMinors & ~legal.byTheirPawns;
        long byRook = legal.byTheirRooks & ~(legal.byTheirPawns | byMinor);
        long byQueenOrKing = legal.byThem & ~(legal.byTheirPawns | byMinor | byRook);
        facts[0] = (victims & (board.pawns | board.rooks)) | board.enPassant | (retake ^ retakePiece) | board.ours;
        facts[1] = (victims & (minors | board.rooks)) | retakePiece | board.ours;
        facts[2] = (victims & board.queens) | retake | board.ours;
        facts[3] = legal.byTheirPawns | byRook | (byQueenOrKing & ~legal.byTheirQueens);
        facts[4] = byMinor | byRook;
        facts[5] = byQueenOrKing;
        facts[6] = legal.byUsTwice;
        facts[7] = legal.byThemTwice;
        transpose(facts);
        findTargets(board, legal);
        findPosts(board);
    }

    /** Turns eight sets of squares into eight files of bytes: bit f of set p's rank becomes bit p of file f's rank. */
    private static void transpose(long[] sets) {
        for (int i = 0; i < 4; i++) {
            exchange(sets, i, 4, 0x0F0F0F0F0F0F0F0FL);
        }
        for (int i = 0; i < 4; i++) {
            exchange(sets, i + (i & 2), 2, 0x3333333333333333L);
        }
        for (int i = 0; i < 4; i++) {
            exchange(sets, 2 * i, 1, 0x5555555555555555L);
        }
    }

    private static void exchange(long[] sets, int i, int distance, long mask) {
        long differing = (sets[i] >>> distance ^ sets[i + distance]) & mask;
        sets[i] ^= differing << distance;
        sets[i + distance] ^= differing;
    }

    private void findTargets(Board board, MoveGenerator legal) {
        long occupied = board.occupied();
        int king = board.theirKing();
        checks[Board.PAWN] = Attacks.pawnsDown(1L << king);
        checks[Board.KNIGHT] = Attacks.knight(king);
        checks[Board.BISHOP] = Attacks.bishop(king, occupied);
        checks[Board.ROOK] = Attacks.rook(king, occupied);
        checks[Board.QUEEN] = checks[Board.BISHOP] | checks[Board.ROOK];

        long heavy = board.theirs & (board.rooks | board.queens);
        threats[Board.PAWN] = Attacks.pawnsDown(board.theirs & ~board.pawns & ~board.kings);
        threats[Board.KNIGHT] = Attacks.knights(heavy);
        threats[Board.BISHOP] = diagonals(heavy, occupied);
        threats[Board.ROOK] = straights(heavy & board.queens, occupied);
        threats[Board.QUEEN] = Attacks.knight(king) | Attacks.king(king);
        threats[Board.KING] = around(board.pawns & board.ours);

        long undefended = board.theirs & ~board.kings & ~legal.byThem & ~legal.byUs;
        long diagonal = 0;
        long straight = 0;
        for (long set = undefended; set != 0; set &= set - 1) {
            diagonal |= Attacks.bishop(numberOfTrailingZeros(set), occupied);
            straight |= Attacks.rook(numberOfTrailingZeros(set), occupied);
        }
        raids[Board.PAWN] = Attacks.pawnsDown(board.theirs & board.pawns);
        raids[Board.KNIGHT] = Attacks.knights(undefended);
        raids[Board.BISHOP] = diagonal;
        raids[Board.ROOK] = straight;
        raids[Board.QUEEN] = diagonal | straight;
        raids[Board.KING] = around(undefended);
    }

    private void findPosts(Board board) {
        long theirPath = southOf(board.pawns & board.theirs);
        long theirReach = Attacks.west(theirPath) | Attacks.east(theirPath);
        long ourPawns = board.pawns & board.ours;
        posts[Board.PAWN] = ~(theirPath | theirReach);
        posts[Board.KNIGHT] = ~theirReach;
        posts[Board.BISHOP] = Attacks.pawnsUp(ourPawns);
        posts[Board.ROOK] = ~((southOf(ourPawns) & Attacks.RANK_1) * Attacks.FILE_A);
        posts[Board.QUEEN] = Attacks.diagonals(board.theirKing()) | Attacks.straights(board.theirKing());
        posts[Board.KING] = ourPawns >>> 8;
    }

    private static long southOf(long squares) {
        long below = squares >>> 8;
        below |= below >>> 8;
        below |= below >>> 16;
        return below | below >>> 32;
    }

    private static long around(long squares) {
        long beside = Attacks.west(squares) | Attacks.east(squares);
        return beside | (beside | squares) << 8 | (beside | squares) >>> 8;
    }

    private static long diagonals(long squares, long occupied) {
        long seen = 0;
        for (long set = squares; set != 0; set &= set - 1) {
            seen |= Attacks.bishop(numberOfTrailingZeros(set), occupied);
        }
        return seen;
    }

    private static long straights(long squares, long occupied) {
        long seen = 0;
        for (long set = squares; set != 0; set &= set - 1) {
            seen |= Attacks.rook(numberOfTrailingZeros(set), occupied);
        }
        return seen;
    }
}
