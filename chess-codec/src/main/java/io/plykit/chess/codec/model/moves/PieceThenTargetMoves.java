package io.plykit.chess.codec.model.moves;

import static io.plykit.chess.codec.model.moves.Line.NOWHERE;
import static io.plykit.chess.codec.model.moves.SquareFacts.bit;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Logits;

/**
 * The model of moves in {@code fast} archives, where speed counts most. It never weighs all the moves. A well-known
 * position is answered by the book alone. Otherwise it picks the piece, by what all its moves together offer, and then
 * one of that piece's targets.
 *
 * <p>Pieces come in the order quiet pawns, other pawns, knights, bishops, rooks, queens, king, each kind by ascending
 * square, and then the null move. Targets ascend. The trainer overrides the two protected methods to see which weights
 * are read.
 */
public class PieceThenTargetMoves implements MoveModel {
    /** Each piece and each target has a weight from this many tables. */
    public static final int TABLES = 6;

    // The tables lie in one array, and each constant below is where one starts. A "place" is a role on a square.
    /**
     * For a quiet pawn. Indexed by the danger (whether we are in check, and the value of our best hanging piece), the
     * phase of the game, and whether its step is safe and attacks a piece.
     */
    private static final int QUIET = 0;

    /** For a quiet pawn. Indexed by their king's square, and its own. */
    private static final int PAWN_TO_KING = QUIET + 8 * 8 * 4;

    /**
     * For any other piece. Indexed by the danger, its role, how it is attacked and defended, and which checks and
     * captures it has.
     */
    private static final int OFFER = PAWN_TO_KING + 64 * 64;
    /**
     * For any other piece. Indexed by the phase, its role, whether a lesser piece attacks it, and how many safe targets
     * it has.
     */
    private static final int FREEDOM = OFFER + 8 * 6 * 8 * 32;
    /** Indexed by the phase, the colour to move, and the place left. */
    private static final int LEAVING = FREEDOM + 8 * 6 * 2 * 32;
    /** Indexed by our king's square, and the place left. */
    private static final int KING_FROM = LEAVING + 16 * NOWHERE;
    /** Indexed by the place that their last move reached, and the place left. */
    private static final int REPLY_FROM = KING_FROM + 64 * NOWHERE;
    /** Indexed by the place that our last move reached, and the place left. */
    private static final int SEQUEL_FROM = REPLY_FROM + (NOWHERE + 1) * NOWHERE;
    /**
     * For a target. Indexed by the mover's role, whether it is attacked now, what it takes, whether it checks or takes
     * back, how each side covers the target, and whether it threatens from there.
     */
    private static final int TACTIC = SEQUEL_FROM + (NOWHERE + 1) * NOWHERE;
    /** Indexed by the phase, the colour to move, and the place reached. */
    private static final int ARRIVING = TACTIC + 6 * 2 * 32 * 16;
    /** Indexed by the place left, and the target square. */
    private static final int PATH = ARRIVING + 16 * NOWHERE;
    /** Indexed by their king's square, and the place reached. */
    private static final int KING_TO = PATH + NOWHERE * 64;
    /** Indexed by the place that their last move reached, and the place reached. */
    private static final int REPLY = KING_TO + 64 * NOWHERE;
    /** Indexed by the square that our last move reached, and the place reached. */
    private static final int SEQUEL = REPLY + (NOWHERE + 1) * NOWHERE;

    public static final int SIZE = SEQUEL + 64 * NOWHERE;

    /** The cumulative weights of promoting to a knight, a bishop, a rook and a queen. */
    private static final long[] PROMOTIONS = {0, 3, 4, 6, 128};

    private static final int ITEMS = 128;

    private final byte[] table;
    private final OpeningBook.Chooser book;
    private final long[] cumulative = new long[ITEMS];
    private final int[] places = new int[ITEMS];
    private final long[] targets = new long[ITEMS];

    // By role: where such a piece would check, where a lesser piece would attack it, and which of their pieces are
    // worth more than it, or at least as much.
    private final long[] checks = new long[8];
    private final long[] unsafe = new long[8];
    private final long[] moreValuable = new long[8];
    private final long[] equallyValuable = new long[8];

    private int danger;
    private int phase;
    private long recaptureSquare;

    // The last move's two choices, each as the weight chosen and the total. Few moves are ever asked what they cost.
    private long pieceWeight;
    private long pieceTotal;
    private long targetWeight;
    private long targetTotal;

    public PieceThenTargetMoves(byte[] table, OpeningBook book) {
        this.table = table;
        this.book = book.new Chooser();
    }

    protected int weight(byte[] weights, int index) {
        return weights[index & (weights.length - 1)];
    }

    /** Codes one of the items whose weights were just read. The first {@code scored} of them had any. */
    protected int choose(Coder coder, int index, int scored, int items) {
        return coder.choose(index, cumulative, items);
    }

    @Override
    public final int code(Coder coder, Line line, int move) {
        pieceWeight = 1;
        pieceTotal = 1;
        targetWeight = 1;
        targetTotal = 1;
        int known = book.code(coder, line, move);
        if (known != OpeningBook.UNKNOWN) {
            return known;
        }
        describePosition(line);
        long[] sets = line.legal.pawnTargets;
        long pushers = sets[0] >>> 8 | sets[1] >>> 16;
        long otherPawns = sets[2] >>> 7 | sets[3] >>> 9 | (pushers & line.legal.byThem);
        long pawns = pushers & ~otherPawns;
        int quiet = Long.bitCount(pawns);
        int count = listPieces(line, otherPawns, quiet);
        weighQuietPawns(line, pawns);
        weighPieces(line, quiet, count);
        cumulative[count + 1] = cumulative[count] + (cumulative[count] >> 16) + 1;
        int index = coder.decodes() ? 0 : indexOf(move, pawns, count);
        int items = count + oneIfEmpty(line.legal.checkers);
        index = choose(coder, index, count, items);
        pieceWeight = cumulative[index + 1] - cumulative[index];
        pieceTotal = cumulative[items];
        if (index == count) {
            return Moves.NULL;
        }
        int place = index >= quiet ? places[index] : coder.decodes() ? nth(pawns, index) : Moves.from(move);
        long reach = index >= quiet ? targets[index] : pawnTargets(line.legal, 1L << place);
        int to = target(coder, line, place, reach, Moves.to(move));
        int promotion = place < 64 && to >= 56 ? 1 + coder.choose(Moves.promotion(move) - 1, PROMOTIONS, 4) : 0;
        return Moves.of(place & 63, to, promotion);
    }

    @Override
    public final void prefetch(long[] hashes, int count) {
        book.prefetch(hashes, count);
    }

    private int indexOf(int move, long quietPawns, int count) {
        int from = Moves.from(move);
        if (move == Moves.NULL) {
            return count;
        } else if (bit(quietPawns, from) != 0) {
            return Long.bitCount(quietPawns & ((1L << from) - 1));
        }
        int index = Long.bitCount(quietPawns);
        while ((places[index] & 63) != from) {
            index++;
        }
        return index;
    }

    private void describePosition(Line line) {
        Board board = line.board;
        MoveGenerator legal = line.legal;
        int king = board.theirKing();
        checks[Board.PAWN] = Attacks.pawnsDown(1L << king);
        checks[Board.KNIGHT] = Attacks.knight(king);
        checks[Board.BISHOP] = Attacks.bishop(king, board.occupied());
        checks[Board.ROOK] = Attacks.rook(king, board.occupied());
        checks[Board.QUEEN] = checks[Board.BISHOP] | checks[Board.ROOK];
        unsafe[Board.KNIGHT] = legal.byTheirPawns;
        unsafe[Board.BISHOP] = legal.byTheirPawns;
        unsafe[Board.ROOK] = legal.byTheirPawns | legal.byTheirMinors;
        unsafe[Board.QUEEN] = unsafe[Board.ROOK] | legal.byTheirRooks;
        equallyValuable[Board.PAWN] = board.theirs;
        equallyValuable[Board.KNIGHT] = board.theirs & ~board.pawns;
        equallyValuable[Board.BISHOP] = equallyValuable[Board.KNIGHT];
        equallyValuable[Board.ROOK] = board.theirs & (board.rooks | board.queens);
        equallyValuable[Board.QUEEN] = board.theirs & board.queens;
        equallyValuable[Board.KING] = board.castling;
        moreValuable[Board.PAWN] = equallyValuable[Board.KNIGHT];
        moreValuable[Board.KNIGHT] = equallyValuable[Board.ROOK];
        moreValuable[Board.BISHOP] = equallyValuable[Board.ROOK];
        moreValuable[Board.ROOK] = equallyValuable[Board.QUEEN];
        recaptureSquare = line.theyTook == 0 ? 0 : 1L << line.theirLast;
        danger = (legal.checkers != 0 ? 4 : 0) + line.highestValue(line.hanging());
        phase = 2 * line.phase() + (board.flip >> 5);
    }

    /** Pawns that can neither take nor be taken are half of all the pieces, and there is less to ask about them. */
    private void weighQuietPawns(Line line, long pawns) {
        MoveGenerator legal = line.legal;
        byte[] weights = table;
        long pushes = legal.pawnTargets[0];
        long safe = (pushes & (legal.byUs | ~legal.byThem)) >>> 8;
        long threatening = (pushes & Attacks.pawnsDown(equallyValuable[Board.KNIGHT])) >>> 8;
        int quiet = QUIET + (danger * 8 + (phase >> 1)) * 4;
        int pawnToKing = PAWN_TO_KING + line.board.theirKing() * 64;
        int leaving = LEAVING + phase * NOWHERE;
        int king = KING_FROM + line.board.ourKing() * NOWHERE;
        int reply = REPLY_FROM + line.theirLast * NOWHERE;
        int sequel = SEQUEL_FROM + line.ourLast * NOWHERE;
        long total = 0;
        int items = 0;
        for (long set = pawns; set != 0; set &= set - 1) {
            int from = numberOfTrailingZeros(set);
            total += Scores.weight(weight(weights, quiet + 2 * bit(safe, from) + bit(threatening, from))
                    + weight(weights, pawnToKing + from)
                    + weight(weights, leaving + from)
                    + weight(weights, king + from)
                    + weight(weights, reply + from)
                    + weight(weights, sequel + from));
            cumulative[++items] = total;
        }
    }

    /** Lists the other pawns and the pieces that can move, after so many quiet pawns. Returns how many there are in all. */
    private int listPieces(Line line, long pawns, int quiet) {
        MoveGenerator legal = line.legal;
        int listed = quiet;
        for (long set = pawns; set != 0; set &= set - 1) {
            places[listed] = numberOfTrailingZeros(set);
            targets[listed++] = pawnTargets(legal, set & -set);
        }
        for (int i = 0; i < legal.pieces; i++) {
            places[listed] = 64 * legal.roles[i] + legal.squares[i];
            targets[listed] = legal.targets[i];
            listed += 1 - oneIfEmpty(legal.targets[i]);
        }
        return listed;
    }

    private static long pawnTargets(MoveGenerator legal, long pawn) {
        long[] sets = legal.pawnTargets;
        return (pawn << 9 & sets[3]) | (pawn << 7 & sets[2]) | (pawn << 16 & sets[1]) | (pawn << 8 & sets[0]);
    }

    private void weighPieces(Line line, int first, int count) {
        MoveGenerator legal = line.legal;
        byte[] weights = table;
        long free = line.board.theirs & ~legal.byThem;
        long freePieces = free & ~line.board.pawns;
        long contested = legal.byThem & ~legal.byUsTwice;
        int offers = OFFER + danger * 6 * 8 * 32;
        int freedoms = FREEDOM + (phase >> 1) * 6 * 2 * 32;
        int leaving = LEAVING + phase * NOWHERE;
        int king = KING_FROM + line.board.ourKing() * NOWHERE;
        int reply = REPLY_FROM + line.theirLast * NOWHERE;
        int sequel = SEQUEL_FROM + line.ourLast * NOWHERE;
        long total = cumulative[first];
        for (int i = first; i < count; i++) {
            int place = places[i];
            int role = place >> 6;
            long reach = targets[i];
            long safe = reach & ~(contested | unsafe[role]);
            int roleAndThreat = 2 * role + bit(unsafe[role], place);
            int offer = 2 * (2 * roleAndThreat + bit(legal.byThem, place)) + bit(legal.byUs, place);
            offer = 2 * offer + oneIfEmpty(safe & checks[role]);
            offer *= 16;
            if ((reach & (line.board.theirs | line.board.castling)) != 0) {
                offer += 1
                        + 3 * (oneIfEmpty(reach & recaptureSquare) + 2 * oneIfEmpty(reach & equallyValuable[role]))
                        + oneIfEmpty(reach & (moreValuable[role] | freePieces))
                        + oneIfEmpty(reach & (moreValuable[role] | free));
            }
            total += Scores.weight(weight(weights, offers + offer)
                    + weight(weights, freedoms + roleAndThreat * 32 + Long.bitCount(safe))
                    + weight(weights, leaving + place)
                    + weight(weights, king + place)
                    + weight(weights, reply + place)
                    + weight(weights, sequel + place));
            cumulative[i + 1] = total;
        }
    }

    private int target(Coder coder, Line line, int place, long reach, int given) {
        if ((reach & (reach - 1)) == 0) {
            return numberOfTrailingZeros(reach);
        }
        weighTargets(line, place, reach);
        int items = Long.bitCount(reach);
        int index = choose(coder, Long.bitCount(reach & ((1L << given) - 1)), items, items);
        targetWeight = cumulative[index + 1] - cumulative[index];
        targetTotal = cumulative[items];
        return coder.decodes() ? nth(reach, index) : given;
    }

    private void weighTargets(Line line, int place, long reach) {
        Board board = line.board;
        MoveGenerator legal = line.legal;
        byte[] weights = table;
        int role = place >> 6;
        long worthAttacking = (moreValuable[role] | (board.theirs & ~legal.byThem & ~legal.byUs)) & ~board.kings;
        long threats = threats(role, worthAttacking, board.occupied());
        long defended = role == Board.PAWN ? legal.byUs : legal.byUsTwice;
        long forcing = board.occupied() | checks[role];
        // How a square is guarded, in two bits: not, once, twice, by something cheaper.
        long high = legal.byThemTwice | unsafe[role];
        long low = (legal.byThem & ~high) | unsafe[role];
        int tactics = TACTIC + (2 * role + bit(legal.byThem, place)) * 32 * 16;
        int arriving = ARRIVING + phase * NOWHERE + 64 * role;
        int king = KING_TO + board.theirKing() * NOWHERE + 64 * role;
        int reply = REPLY + line.theirLast * NOWHERE + 64 * role;
        int sequel = SEQUEL + (line.ourLast & 63) * NOWHERE + 64 * role;
        long total = 0;
        int items = 0;
        for (long set = reach; set != 0; set &= set - 1) {
            int to = numberOfTrailingZeros(set);
            int tactic = 2 * (2 * (2 * bit(high, to) + bit(low, to)) + bit(defended, to)) + bit(threats, to);
            if (bit(forcing, to) != 0) {
                int victim = (board.roleAt(to) + 1) & -bit(board.occupied(), to);
                tactic += 16 * (4 * victim + 2 * bit(checks[role], to) + bit(recaptureSquare, to));
            }
            total += Scores.weight(weight(weights, tactics + tactic)
                    + weight(weights, arriving + to)
                    + weight(weights, PATH + 64 * place + to)
                    + weight(weights, king + to)
                    + weight(weights, reply + to)
                    + weight(weights, sequel + to));
            cumulative[++items] = total;
        }
    }

    /** The squares from which a piece of this role would attack any of these pieces. */
    private static long threats(int role, long worthAttacking, long occupied) {
        if (role == Board.PAWN || role == Board.KNIGHT) {
            return role == Board.PAWN ? Attacks.pawnsDown(worthAttacking) : Attacks.knights(worthAttacking);
        }
        long squares = 0;
        for (long set = worthAttacking; set != 0; set &= set - 1) {
            int square = numberOfTrailingZeros(set);
            squares |= role == Board.KING ? Attacks.king(square) : 0;
            squares |= role == Board.BISHOP || role == Board.QUEEN ? Attacks.bishop(square, occupied) : 0;
            squares |= role == Board.ROOK || role == Board.QUEEN ? Attacks.rook(square, occupied) : 0;
        }
        return squares;
    }

    /** 1 for no squares, and otherwise 0. */
    private static int oneIfEmpty(long squares) {
        return numberOfTrailingZeros(squares) >> 6;
    }

    private static int nth(long squares, int index) {
        long rest = squares;
        for (int i = 0; i < index; i++) {
            rest &= rest - 1;
        }
        return numberOfTrailingZeros(rest);
    }

    @Override
    public final int surprise() {
        return leastSurprise() + Logits.quarterBits(targetTotal) - Logits.quarterBits(targetWeight);
    }

    @Override
    public final int leastSurprise() {
        return Logits.quarterBits(pieceTotal) - Logits.quarterBits(pieceWeight);
    }
}
