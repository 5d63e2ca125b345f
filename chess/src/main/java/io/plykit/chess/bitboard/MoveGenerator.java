package io.plykit.chess.bitboard;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.Arrays;

/**
 * The legal moves of a board as sets of target squares, with the attack maps found on the way. Each {@link #generate}
 * overwrites the last, so a generator belongs to one thread.
 */
public final class MoveGenerator {
    /** More than any placement of pieces allows. */
    public static final int MAX_MOVES = 512;

    /** How far a pawn goes in each of the {@link #pawnTargets}. */
    private static final int[] PAWN_STEPS = {8, 16, 7, 9};

    /** Where our pawns can go: one up, two up, capturing toward the a-file, capturing toward the h-file. */
    public final long[] pawnTargets = new long[4];

    /**
     * How many pieces we have besides pawns. The arrays below list them: knights, bishops, rooks, queens and the king,
     * each kind by ascending square.
     */
    public int pieces;

    public final int[] squares = new int[64];
    public final int[] roles = new int[64];
    public final long[] targets = new long[64];

    /** Their pieces that give check. */
    public long checkers;

    /**
     * This and the next five are the squares that the opponent's pieces attack, as if our king were not in their way.
     */
    public long byTheirPawns;

    public long byTheirMinors;
    public long byTheirRooks;
    public long byTheirQueens;
    public long byThem;
    public long byThemTwice;

    /** What we attack or defend, pinned or not. */
    public long byUs;

    public long byUsTwice;

    private long pinned;

    public static int pawnStep(int set) {
        return PAWN_STEPS[set];
    }

    public MoveGenerator generate(Board board) {
        int king = board.ourKing();
        long occupied = board.occupied();
        mapTheirAttacks(board, occupied ^ 1L << king);
        checkers = (byThem >>> king & 1) == 0 ? 0 : board.attackers(king, occupied);
        long allowed = ~board.ours;
        if (checkers != 0) {
            allowed = bitCount(checkers) > 1 ? 0 : checkers | Attacks.between(king, numberOfTrailingZeros(checkers));
        }
        findPins(board, king, occupied);
        movePawns(board, king, allowed);
        movePieces(board, king, allowed);
        if ((board.castling & RANK_1) != 0 && checkers == 0) {
            targets[pieces - 1] |= castlings(board, king, occupied);
        }
        return this;
    }

    /** The rooks to castle with. From the usual squares, the attacks that are mapped already tell. */
    private long castlings(Board board, int king, long occupied) {
        long rooks = board.castling & RANK_1;
        if (king == 4 && (rooks & ~0x81L) == 0) {
            long kingside = ((occupied | byThem) & 0x60) == 0 ? 0x80 : 0;
            return rooks & (((occupied & 0x0E) | (byThem & 0x0C)) == 0 ? kingside | 1 : kingside);
        }
        for (long set = rooks; set != 0; set &= set - 1) {
            rooks ^= board.mayCastle(numberOfTrailingZeros(set)) ? 0 : set & -set;
        }
        return rooks;
    }

    private void mapTheirAttacks(Board board, long occupied) {
        long theirs = board.theirs;
        long below = (board.pawns & theirs) >>> 8;
        long pawns = Attacks.west(below) | Attacks.east(below);
        long minors = Attacks.knights(board.knights & theirs);
        long king = Attacks.king(board.theirKing());
        long once = pawns | minors | king;
        long twice = (Attacks.west(below) & Attacks.east(below)) | (pawns & minors) | ((pawns | minors) & king);
        for (long set = board.bishops & theirs; set != 0; set &= set - 1) {
            long attacks = Attacks.bishop(numberOfTrailingZeros(set), occupied);
            twice |= once & attacks;
            once |= attacks;
            minors |= attacks;
        }
        long rooks = 0;
        for (long set = board.rooks & theirs; set != 0; set &= set - 1) {
            long attacks = Attacks.rook(numberOfTrailingZeros(set), occupied);
            twice |= once & attacks;
            once |= attacks;
            rooks |= attacks;
        }
        long queens = 0;
        for (long set = board.queens & theirs; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            long attacks = Attacks.bishop(from, occupied) | Attacks.rook(from, occupied);
            twice |= once & attacks;
            once |= attacks;
            queens |= attacks;
        }
        byTheirPawns = pawns;
        byTheirMinors = minors;
        byTheirRooks = rooks;
        byTheirQueens = queens;
        byThem = once;
        byThemTwice = twice;
    }

    private void findPins(Board board, int king, long occupied) {
        long pinners = board.theirs
                & ((Attacks.diagonals(king) & (board.bishops | board.queens))
                        | (Attacks.straights(king) & (board.rooks | board.queens)));
        pinned = 0;
        for (; pinners != 0; pinners &= pinners - 1) {
            long blockers = Attacks.between(king, numberOfTrailingZeros(pinners)) & occupied;
            pinned |= bitCount(blockers) == 1 ? blockers & board.ours : 0;
        }
    }

    private void movePawns(Board board, int king, long allowed) {
        long pawns = board.pawns & board.ours;
        byUs = Attacks.pawnsUp(pawns);
        byUsTwice = (Attacks.west(pawns) & Attacks.east(pawns)) << 8;
        pawnTargets[0] = 0;
        pawnTargets[1] = 0;
        pawnTargets[2] = 0;
        pawnTargets[3] = 0;
        addPawns(board, pawns & ~pinned, allowed);
        for (long set = pawns & pinned; set != 0; set &= set - 1) {
            addPawns(board, set & -set, allowed & Attacks.line(king, numberOfTrailingZeros(set)));
        }
        if (board.enPassant != 0) {
            long capturers = board.movers(Board.PAWN, numberOfTrailingZeros(board.enPassant));
            pawnTargets[2] |= capturers << 7 & board.enPassant;
            pawnTargets[3] |= capturers << 9 & board.enPassant;
        }
    }

    private void addPawns(Board board, long pawns, long allowed) {
        long empty = ~board.occupied();
        long single = pawns << 8 & empty;
        pawnTargets[0] |= single & allowed;
        pawnTargets[1] |= (single & RANK_1 << 16) << 8 & empty & allowed;
        pawnTargets[2] |= Attacks.west(pawns) << 8 & board.theirs & allowed;
        pawnTargets[3] |= Attacks.east(pawns) << 8 & board.theirs & allowed;
    }

    private void movePieces(Board board, int king, long allowed) {
        long occupied = board.occupied();
        long once = byUs;
        long twice = byUsTwice;
        int count = 0;
        for (long set = board.knights & board.ours; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            long attacks = Attacks.knight(from);
            twice |= once & attacks;
            once |= attacks;
            put(count++, Board.KNIGHT, from, attacks & allowed);
        }
        for (long set = board.bishops & board.ours; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            long attacks = Attacks.bishop(from, occupied);
            twice |= once & attacks;
            once |= attacks;
            put(count++, Board.BISHOP, from, attacks & allowed);
        }
        for (long set = board.rooks & board.ours; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            long attacks = Attacks.rook(from, occupied);
            twice |= once & attacks;
            once |= attacks;
            put(count++, Board.ROOK, from, attacks & allowed);
        }
        for (long set = board.queens & board.ours; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            long attacks = Attacks.bishop(from, occupied) | Attacks.rook(from, occupied);
            twice |= once & attacks;
            once |= attacks;
            put(count++, Board.QUEEN, from, attacks & allowed);
        }
        for (int i = 0; (pinned & ~board.pawns) != 0 && i < count; i++) {
            targets[i] &= (pinned >>> squares[i] & 1) == 0 ? -1L : Attacks.line(king, squares[i]);
        }
        put(count, Board.KING, king, Attacks.king(king) & ~board.ours & ~byThem);
        pieces = count + 1;
        byUs = once | Attacks.king(king);
        byUsTwice = twice | (once & Attacks.king(king));
    }

    private void put(int index, int role, int from, long legalTargets) {
        roles[index] = role;
        squares[index] = from;
        targets[index] = legalTargets;
    }

    /** Quicker than counting, since a pawn or the king can nearly always move. */
    public boolean canMove() {
        return (pawnTargets[0] | targets[pieces - 1]) != 0 || count() > 0;
    }

    public int count() {
        int count = 0;
        for (long set : pawnTargets) {
            count += pawnMoves(set);
        }
        for (int i = 0; i < pieces; i++) {
            count += bitCount(targets[i]);
        }
        return count;
    }

    /** Writes the packed moves into a buffer of {@link #MAX_MOVES}, and returns how many there are. */
    public int list(int[] moves) {
        int count = 0;
        for (int i = 0; i < 4; i++) {
            for (long set = pawnTargets[i]; set != 0; set &= set - 1) {
                int to = numberOfTrailingZeros(set);
                for (int role = to >= 56 ? Board.KNIGHT : 0; role <= (to >= 56 ? Board.QUEEN : 0); role++) {
                    moves[count++] = Moves.of(to - PAWN_STEPS[i], to, role);
                }
            }
        }
        for (int i = 0; i < pieces; i++) {
            for (long set = targets[i]; set != 0; set &= set - 1) {
                moves[count++] = Moves.of(squares[i], numberOfTrailingZeros(set));
            }
        }
        return count;
    }

    /** Where {@link #list} puts a legal move. For the null move it is their count. */
    public int indexOf(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        long below = (1L << to) - 1;
        int index = 0;
        for (int i = 0; i < 4; i++) {
            long set = pawnTargets[i];
            if ((set >>> to & 1) != 0 && to - PAWN_STEPS[i] == from) {
                return index + pawnMoves(set & below) + Math.max(Moves.promotion(move) - Board.KNIGHT, 0);
            }
            index += pawnMoves(set);
        }
        for (int i = 0; i < pieces; i++) {
            if (squares[i] == from && move != Moves.NULL) {
                return index + bitCount(targets[i] & below);
            }
            index += bitCount(targets[i]);
        }
        return index;
    }

    private static int pawnMoves(long targets) {
        return bitCount(targets) + 3 * bitCount(targets & RANK_8);
    }

    public int[] list() {
        int[] moves = new int[MAX_MOVES];
        return Arrays.copyOf(moves, list(moves));
    }
}
