package io.plykit.chess.bitboard;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static java.lang.Long.numberOfTrailingZeros;
import static java.lang.Long.reverseBytes;

/**
 * A mutable position, always seen from the side to move: "our" pawns go up the board, and when Black is to move the
 * ranks are mirrored. So no rule and no model is written once for each colour.
 */
public final class Board {
    public static final int PAWN = 0;
    public static final int KNIGHT = 1;
    public static final int BISHOP = 2;
    public static final int ROOK = 3;
    public static final int QUEEN = 4;
    public static final int KING = 5;

    /** Both move counters stop here. */
    public static final int MAX_COUNTER = 999_999_999;

    private static final long DARK_SQUARES = 0xAA55AA55AA55AA55L;

    public long ours;
    public long theirs;
    public long pawns;
    public long knights;
    public long bishops;
    public long rooks;
    public long queens;
    public long kings;

    /** The rooks of both sides that may still castle. */
    public long castling;

    /** The square on which a pawn may legally capture en passant, or nothing. */
    public long enPassant;

    /** 0 with White to move and 56 with Black. A square XOR this is the square as White sees it. */
    public int flip;

    public int halfmoves;
    public int fullmoves = 1;
    public boolean chess960;

    public Board copy() {
        return new Board().set(this);
    }

    public Board set(Board other) {
        ours = other.ours;
        theirs = other.theirs;
        pawns = other.pawns;
        knights = other.knights;
        bishops = other.bishops;
        rooks = other.rooks;
        queens = other.queens;
        kings = other.kings;
        castling = other.castling;
        enPassant = other.enPassant;
        flip = other.flip;
        halfmoves = other.halfmoves;
        fullmoves = other.fullmoves;
        chess960 = other.chess960;
        return this;
    }

    public long occupied() {
        return ours | theirs;
    }

    public int ourKing() {
        return numberOfTrailingZeros(kings & ours);
    }

    public int theirKing() {
        return numberOfTrailingZeros(kings & theirs);
    }

    /** The role on an occupied square. */
    public int roleAt(int square) {
        return (int) (((knights | rooks | kings) >>> square & 1)
                | ((bishops | rooks) >>> square & 1) << 1
                | ((queens | kings) >>> square & 1) << 2);
    }

    /** The pieces of both sides that have this role. */
    public long withRole(int role) {
        return switch (role) {
            case PAWN -> pawns;
            case KNIGHT -> knights;
            case BISHOP -> bishops;
            case ROOK -> rooks;
            case QUEEN -> queens;
            default -> kings;
        };
    }

    /** Puts a piece on an empty square. */
    public void put(int square, int role, boolean our) {
        long bit = 1L << square;
        ours |= our ? bit : 0;
        theirs |= our ? 0 : bit;
        switch (role) {
            case PAWN -> pawns |= bit;
            case KNIGHT -> knights |= bit;
            case BISHOP -> bishops |= bit;
            case ROOK -> rooks |= bit;
            case QUEEN -> queens |= bit;
            default -> kings |= bit;
        }
    }

    /** Their pieces that would attack a square if these squares were the occupied ones. */
    public long attackers(int square, long occupied) {
        long near = (Attacks.pawnsUp(1L << square) & pawns)
                | (Attacks.knight(square) & knights)
                | (Attacks.king(square) & kings);
        if ((Attacks.diagonals(square) & (bishops | queens) & theirs) != 0) {
            near |= Attacks.bishop(square, occupied) & (bishops | queens);
        }
        if ((Attacks.straights(square) & (rooks | queens) & theirs) != 0) {
            near |= Attacks.rook(square, occupied) & (rooks | queens);
        }
        return near & theirs;
    }

    public boolean inCheck() {
        return attackers(ourKing(), occupied()) != 0;
    }

    /** Our pieces of one role that can legally move to a square, other than by castling. */
    public long movers(int role, int to) {
        return movers(role, to, ours);
    }

    /** Those of the {@link #movers(int, int)} that stand on these squares. The others cost no time. */
    long movers(int role, int to, long origins) {
        long target = 1L << to;
        long occupied = occupied();
        long candidates = (ours & target) != 0 ? 0 : ours & origins & reaching(role, to, occupied);
        long legal = candidates;
        long captured = role == PAWN && target == enPassant ? target >>> 8 : target;
        int king = role == KING ? to : ourKing();
        for (; candidates != 0; candidates &= candidates - 1) {
            long from = candidates & -candidates;
            if ((attackers(king, (occupied & ~from & ~captured) | target) & ~captured) != 0) {
                legal ^= from;
            }
        }
        return legal;
    }

    private long reaching(int role, int to, long occupied) {
        return switch (role) {
            case PAWN -> pawns & pawnSources(1L << to, occupied);
            case KNIGHT -> knights & Attacks.knight(to);
            case BISHOP -> bishops & Attacks.bishop(to, occupied);
            case ROOK -> rooks & Attacks.rook(to, occupied);
            case QUEEN -> queens & (Attacks.bishop(to, occupied) | Attacks.rook(to, occupied));
            default -> kings & Attacks.king(to);
        };
    }

    private long pawnSources(long target, long occupied) {
        if ((target & (theirs | enPassant)) != 0) {
            return Attacks.pawnsDown(target);
        }
        return target >>> 8 | ((target & RANK_1 << 24) >>> 8 & ~occupied) >>> 8;
    }

    /** Our rook that still has the right to castle on this side of the king, or nothing. */
    public long castlingRook(boolean kingside) {
        long fromKing = -1L << ourKing();
        return castling & RANK_1 & (kingside ? fromKing : ~fromKing);
    }

    /** Whether castling with our rook on this square is legal now. */
    public boolean mayCastle(int rook) {
        if ((castling & RANK_1 & 1L << rook) == 0) {
            return false;
        }
        int king = ourKing();
        int kingTo = rook > king ? 6 : 2;
        int rookTo = rook > king ? 5 : 3;
        long others = occupied() ^ 1L << king ^ 1L << rook;
        long path = span(king, kingTo);
        if (((path | span(rook, rookTo)) & others) != 0) {
            return false;
        }
        for (; path != 0; path &= path - 1) {
            if (attackers(numberOfTrailingZeros(path), others | 1L << rook) != 0) {
                return false;
            }
        }
        // In Chess960 the rook may have shielded the king's new square.
        return attackers(kingTo, others | 1L << rookTo) == 0;
    }

    private static long span(int a, int b) {
        return (2L << Math.max(a, b)) - (1L << Math.min(a, b));
    }

    public boolean isCastling(int move) {
        return move != Moves.NULL && (ours >>> Moves.to(move) & 1) != 0;
    }

    /** Whether any packed move is legal. The null move is, except in check. */
    public boolean isLegal(int move) {
        if (move == Moves.NULL) {
            return !inCheck();
        }
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = roleAt(from);
        int promotion = Moves.promotion(move);
        if ((role == PAWN && to >= 56) ? promotion < KNIGHT || promotion > QUEEN : promotion != 0) {
            return false;
        }
        return isCastling(move) ? from == ourKing() && mayCastle(to) : (movers(role, to) >>> from & 1) != 0;
    }

    /** Plays a legal move, and turns the board to the other side. */
    public void play(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        long pawn = -(pawns >>> from & 1);
        halfmoves = Math.min(halfmoves + 1, MAX_COUNTER);
        fullmoves = Math.min(fullmoves + (flip >> 5), MAX_COUNTER);
        if (move == Moves.NULL) {
            turn();
        } else if (isCastling(move)) {
            castle(from, to);
            turn();
        } else {
            if (((enPassant | Attacks.RANK_8) & pawn & 1L << to) != 0) {
                promoteOrTakeEnPassant(move);
            }
            halfmoves &= (int) (~pawn & ((theirs >>> to & 1) - 1));
            shiftAndTurn(from, 1L << to);
            long passed = reverseBytes(pawn & 1L << to >>> 8 & 1L << from << 8);
            if ((Attacks.pawnsDown(passed) & pawns & ours) != 0) {
                offerEnPassant(passed);
            }
        }
    }

    /** Changes the pawn where it stands, or removes the one that it takes. An ordinary shift is then all that is left. */
    private void promoteOrTakeEnPassant(int move) {
        if (Moves.to(move) >= 56) {
            pawns ^= 1L << Moves.from(move);
            put(Moves.from(move), Moves.promotion(move), true);
        } else {
            pawns &= ~(enPassant >>> 8);
            theirs &= ~(enPassant >>> 8);
        }
    }

    /** Moves a piece, takes whatever stands on the target, and does what {@link #turn} does, all without a branch. */
    private void shiftAndTurn(int from, long target) {
        long both = 1L << from | target;
        long king = -(kings >>> from & 1);
        long movers = ours ^ both;
        ours = reverseBytes(theirs & ~target);
        theirs = reverseBytes(movers);
        pawns = reverseBytes((pawns & ~target) ^ (both & -(pawns >>> from & 1)));
        knights = reverseBytes((knights & ~target) ^ (both & -(knights >>> from & 1)));
        bishops = reverseBytes((bishops & ~target) ^ (both & -(bishops >>> from & 1)));
        rooks = reverseBytes((rooks & ~target) ^ (both & -(rooks >>> from & 1)));
        queens = reverseBytes((queens & ~target) ^ (both & -(queens >>> from & 1)));
        kings = reverseBytes(kings ^ (both & king));
        castling = reverseBytes(castling & ~both & ~(RANK_1 & king));
        enPassant = 0;
        flip ^= 56;
    }

    private void castle(int king, int rook) {
        long kingMove = 1L << king ^ 1L << (rook > king ? 6 : 2);
        long rookMove = 1L << rook ^ 1L << (rook > king ? 5 : 3);
        kings ^= kingMove;
        rooks ^= rookMove;
        ours ^= kingMove ^ rookMove;
        castling &= ~RANK_1;
    }

    /** Gives the move to the other side, and changes nothing else but to end en passant. */
    public void turn() {
        long mover = ours;
        ours = reverseBytes(theirs);
        theirs = reverseBytes(mover);
        pawns = reverseBytes(pawns);
        knights = reverseBytes(knights);
        bishops = reverseBytes(bishops);
        rooks = reverseBytes(rooks);
        queens = reverseBytes(queens);
        kings = reverseBytes(kings);
        castling = reverseBytes(castling);
        enPassant = 0;
        flip ^= 56;
    }

    /** Sets the en passant square, if their pawn may just have passed it and one of ours can legally take there. */
    public void offerEnPassant(long square) {
        enPassant = square & RANK_1 << 40 & (pawns & theirs) << 8 & ~occupied() & ~(occupied() >>> 8);
        if ((Attacks.pawnsDown(enPassant) & pawns & ours) == 0 || movers(PAWN, numberOfTrailingZeros(square)) == 0) {
            enPassant = 0;
        }
    }

    /** Whether no series of moves can mate: at most one knight, or only bishops on one colour. */
    public boolean insufficientMaterial() {
        if ((pawns | rooks | queens) != 0) {
            return false;
        }
        return knights == 0
                ? (bishops & DARK_SQUARES) == 0 || (bishops & ~DARK_SQUARES) == 0
                : Long.bitCount(knights | bishops) == 1;
    }

    /** Equality as the repetition rule has it: everything but the counters. */
    public boolean samePosition(Board other) {
        return ours == other.ours
                && theirs == other.theirs
                && pawns == other.pawns
                && knights == other.knights
                && bishops == other.bishops
                && rooks == other.rooks
                && queens == other.queens
                && castling == other.castling
                && enPassant == other.enPassant
                && flip == other.flip;
    }

    /** A hash of what {@link #samePosition} compares. Models are keyed by it, so it can never change. */
    public long hash() {
        long hash = mix(flip, ours);
        hash = mix(hash, pawns | bishops | queens);
        hash = mix(hash, knights | bishops | kings);
        hash = mix(hash, rooks | queens | kings);
        return mix(hash, castling | enPassant);
    }

    private static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 32;
    }
}
