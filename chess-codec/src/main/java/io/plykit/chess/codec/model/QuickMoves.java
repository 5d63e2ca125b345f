package io.plykit.chess.codec.model;

import static io.plykit.chess.codec.model.Line.NOWHERE;
import static io.plykit.chess.codec.model.SquareFacts.bit;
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
 * <p>Pieces come in the order pawns, knights, bishops, rooks, queens, king, each kind by ascending square, and then the
 * null move. Targets ascend. The trainer overrides the two protected methods to see which weights are read.
 */
public class QuickMoves implements MoveModel {
    /** Each piece and each target has a weight from this many tables. */
    public static final int TABLES = 6;

    // Where each table starts. "Place" is a role on a square.
    /** In check, the dearest hanging piece; role; how it stands; what its moves offer. */
    private static final int OFFER = 0;
    /** Phase, role, whether it hangs, how many safe targets it has. */
    private static final int FREEDOM = OFFER + 8 * 6 * 8 * 64;
    /** Phase, colour, place left. */
    private static final int LEAVING = FREEDOM + 8 * 6 * 2 * 16;
    /** Our king, place left. */
    private static final int KING_FROM = LEAVING + 16 * NOWHERE;
    /** Their last move, place left. */
    private static final int REPLY_FROM = KING_FROM + 64 * NOWHERE;
    /** Our last move, place left. */
    private static final int SEQUEL_FROM = REPLY_FROM + (NOWHERE + 1) * NOWHERE;
    /** Role, victim, their cheapest attacker, defended, check, threat, retake. */
    private static final int TACTIC = SEQUEL_FROM + (NOWHERE + 1) * NOWHERE;
    /** Phase, colour, place reached. */
    private static final int ARRIVING = TACTIC + 6 * 8 * 4 * 32;
    /** Place left, target. */
    private static final int PATH = ARRIVING + 16 * NOWHERE;
    /** Their king, place reached. */
    private static final int KING_TO = PATH + NOWHERE * 64;
    /** Their last move, place reached. */
    private static final int REPLY = KING_TO + 64 * NOWHERE;
    /** The square of our last move, place reached. */
    private static final int SEQUEL = REPLY + (NOWHERE + 1) * NOWHERE;

    public static final int SIZE = SEQUEL + 64 * NOWHERE;

    private static final long[] PROMOTIONS = {0, 3, 4, 6, 128};
    private static final int ITEMS = 128;

    private final byte[] table;
    private final OpeningBook.Chooser book;
    private final long[] cumulative = new long[ITEMS];
    private final int[] places = new int[ITEMS];
    private final long[] targets = new long[ITEMS];

    // By role: where such a piece checks, where something cheaper attacks it, what is at least as dear as it is.
    private final long[] checks = new long[8];
    private final long[] unsafe = new long[8];
    private final long[] dearer = new long[8];
    private final long[] peers = new long[8];

    private int count;
    private int phase;
    private long retake;
    private int surprise;
    private int pieceSurprise;

    public QuickMoves(byte[] table, OpeningBook book) {
        this.table = table;
        this.book = book.new Chooser();
    }

    protected int weight(byte[] weights, int index) {
        return weights[index & (weights.length - 1)];
    }

    /** Codes one of the items whose weights were just read. The first {@code scored} of them had any. */
    protected int choose(Coder coder, int index, int scored, int items) {
        int chosen = coder.choose(index, cumulative, items);
        surprise +=
                Logits.quarterBits(cumulative[items]) - Logits.quarterBits(cumulative[chosen + 1] - cumulative[chosen]);
        return chosen;
    }

    @Override
    public final int code(Coder coder, Line line, int move) {
        surprise = 0;
        pieceSurprise = 0;
        int known = book.code(coder, line, move);
        if (known != OpeningBook.UNKNOWN) {
            return known;
        }
        survey(line);
        weighPieces(line);
        int items = count;
        if (line.legal.checkers == 0) {
            cumulative[++items] = cumulative[count] + (cumulative[count] >> 16) + 1;
        }
        int index = move == Moves.NULL ? count : 0;
        while (index < count && (places[index] & 63) != Moves.from(move)) {
            index++;
        }
        index = choose(coder, index, count, items);
        pieceSurprise = surprise;
        if (index == count) {
            return Moves.NULL;
        }
        int place = places[index];
        int to = target(coder, line, place, targets[index], Moves.to(move));
        int promotion = place < 64 && to >= 56 ? 1 + coder.choose(Moves.promotion(move) - 1, PROMOTIONS, 4) : 0;
        return Moves.of(place & 63, to, promotion);
    }

    private void survey(Line line) {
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
        peers[Board.PAWN] = board.theirs;
        peers[Board.KNIGHT] = board.theirs & ~board.pawns;
        peers[Board.BISHOP] = peers[Board.KNIGHT];
        peers[Board.ROOK] = board.theirs & (board.rooks | board.queens);
        peers[Board.QUEEN] = board.theirs & board.queens;
        peers[Board.KING] = board.castling;
        dearer[Board.PAWN] = peers[Board.KNIGHT];
        dearer[Board.KNIGHT] = peers[Board.ROOK];
        dearer[Board.BISHOP] = peers[Board.ROOK];
        dearer[Board.ROOK] = peers[Board.QUEEN];
        retake = line.theyTook == 0 ? 0 : 1L << line.theirLast;
        phase = 2 * line.phase() + (board.flip >> 5);
    }

    private void weighPieces(Line line) {
        MoveGenerator legal = line.legal;
        long[] sets = legal.pawnTargets;
        int listed = 0;
        for (long pawns = sets[0] >>> 8 | sets[1] >>> 16 | sets[2] >>> 7 | sets[3] >>> 9;
                pawns != 0;
                pawns &= pawns - 1) {
            long pawn = pawns & -pawns;
            places[listed] = numberOfTrailingZeros(pawn);
            targets[listed++] =
                    (pawn << 8 & sets[0]) | (pawn << 16 & sets[1]) | (pawn << 7 & sets[2]) | (pawn << 9 & sets[3]);
        }
        for (int i = 0; i < legal.pieces; i++) {
            places[listed] = 64 * line.board.roleAt(legal.squares[i]) + legal.squares[i];
            targets[listed] = legal.targets[i];
            listed += any(legal.targets[i]);
        }
        count = listed;
        scorePieces(line);
    }

    private void scorePieces(Line line) {
        MoveGenerator legal = line.legal;
        byte[] weights = table;
        long free = line.board.theirs & ~legal.byThem;
        long contested = legal.byThem & ~legal.byUsTwice;
        int offers = OFFER + ((legal.checkers != 0 ? 4 : 0) + line.dearest(line.hanging())) * 6 * 8 * 64;
        int freedoms = FREEDOM + (phase >> 1) * 6 * 2 * 16;
        int leaving = LEAVING + phase * NOWHERE;
        int king = KING_FROM + line.board.ourKing() * NOWHERE;
        int reply = REPLY_FROM + line.theirLast * NOWHERE;
        int sequel = SEQUEL_FROM + line.ourLast * NOWHERE;
        long total = 0;
        for (int i = 0; i < count; i++) {
            int place = places[i & (ITEMS - 1)];
            int role = place >> 6 & 7;
            long reach = targets[i & (ITEMS - 1)];
            long safe = reach & ~(contested | unsafe[role]);
            int offer = any(reach & (dearer[role] | (free & ~line.board.pawns)))
                    | any(reach & free) << 1
                    | any(reach & peers[role]) << 2
                    | any(reach & retake) << 3
                    | any(safe & checks[role]) << 4
                    | any(safe & line.board.theirs) << 5;
            int pressed = bit(unsafe[role], place);
            int standing = pressed | bit(legal.byThem, place) << 1 | bit(legal.byUs, place) << 2;
            int score = weight(weights, offers + (role * 8 + standing) * 64 + offer)
                    + weight(weights, freedoms + (role * 2 + pressed) * 16 + Math.min(Long.bitCount(safe), 15))
                    + weight(weights, leaving + place)
                    + weight(weights, king + place)
                    + weight(weights, reply + place)
                    + weight(weights, sequel + place);
            total += Scores.weight(score);
            cumulative[(i + 1) & (ITEMS - 1)] = total;
        }
    }

    private int target(Coder coder, Line line, int place, long reach, int given) {
        if ((reach & (reach - 1)) == 0) {
            return numberOfTrailingZeros(reach);
        }
        Board board = line.board;
        MoveGenerator legal = line.legal;
        byte[] weights = table;
        int role = place >> 6;
        long prey = (dearer[role] | (board.theirs & ~legal.byThem & ~legal.byUs)) & ~board.kings;
        long threats = threats(role, prey, board.occupied());
        long defended = role == Board.PAWN ? legal.byUs : legal.byUsTwice;
        int items = 0;
        for (long set = reach; set != 0; set &= set - 1) {
            int to = numberOfTrailingZeros(set);
            int reached = 64 * role + to;
            int victim = (board.roleAt(to) + 1) & -bit(board.occupied(), to);
            int guard = bit(legal.byThem, to) + bit(legal.byThemTwice | unsafe[role], to) + bit(unsafe[role], to);
            int aims = bit(defended, to) | bit(checks[role], to) << 1 | bit(threats, to) << 2 | bit(retake, to) << 3;
            int score = weight(
                            weights,
                            TACTIC + ((role * 8 + victim) * 4 + guard) * 32 + 16 * bit(legal.byThem, place) + aims)
                    + weight(weights, ARRIVING + phase * NOWHERE + reached)
                    + weight(weights, PATH + 64 * place + to)
                    + weight(weights, KING_TO + board.theirKing() * NOWHERE + reached)
                    + weight(weights, REPLY + line.theirLast * NOWHERE + reached)
                    + weight(weights, SEQUEL + (line.ourLast & 63) * NOWHERE + reached);
            places[items] = to;
            cumulative[items + 1] = cumulative[items] + Scores.weight(score);
            items++;
        }
        return places[choose(coder, Long.bitCount(reach & ((1L << given) - 1)), items, items)];
    }

    /** The squares from which a piece of this role would attack any of the prey. */
    private static long threats(int role, long prey, long occupied) {
        if (role == Board.PAWN || role == Board.KNIGHT) {
            return role == Board.PAWN ? Attacks.pawnsDown(prey) : Attacks.knights(prey);
        }
        long squares = 0;
        for (long set = prey; set != 0; set &= set - 1) {
            int square = numberOfTrailingZeros(set);
            squares |= role == Board.KING ? Attacks.king(square) : 0;
            squares |= role == Board.BISHOP || role == Board.QUEEN ? Attacks.bishop(square, occupied) : 0;
            squares |= role == Board.ROOK || role == Board.QUEEN ? Attacks.rook(square, occupied) : 0;
        }
        return squares;
    }

    private static int any(long squares) {
        return (int) ((squares | -squares) >>> 63);
    }

    @Override
    public final int surprise() {
        return surprise;
    }

    @Override
    public final int leastSurprise() {
        return pieceSurprise;
    }
}
