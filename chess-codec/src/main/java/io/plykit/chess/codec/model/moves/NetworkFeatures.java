package io.plykit.chess.codec.model.moves;

import static java.lang.Long.bitCount;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.Logits;

/**
 * What the network sees: the position as sets of inputs, and for each candidate move one row from each of several
 * tables. A candidate is played on a spare board, so that the rows can tell what it leaves hanging and threatens.
 */
public final class NetworkFeatures {
    /** Input {@code 64 * p + b} is on when plane p has bit b. */
    public static final int PLANES = 34;

    public static final int MOST_CANDIDATES = 24;

    /** How many rows each table has, in the order in which {@link #describe} picks from them. */
    private static final int[] TABLE_ROWS = {
        16 * 8,
        2 * 384,
        384,
        6 * 256,
        6 * 256,
        6 * 16 * 8,
        6 * 13 * 6,
        8 * 8 * 2 * 3,
        8 * 4 * 8 * 2,
        6 * 7 * 2 * 5,
        6 * 64,
        6 * 64,
        6 * 120,
        6 * 121,
        6 * 120,
        6 * 121,
        6 * 120,
        65 * 4,
        6 * 32,
        3 * 512,
        3 * 512,
        6 * 12 * 12,
        5 * 7 * 4 * 4,
        6 * 64,
        9 * 9 * 4,
        256
    };

    public static final int TABLES = TABLE_ROWS.length;
    public static final int ROWS;

    private static final int[] FIRST_ROW = new int[TABLES];

    static {
        int rows = 0;
        for (int i = 0; i < TABLES; i++) {
            FIRST_ROW[i] = rows;
            rows += TABLE_ROWS[i];
        }
        ROWS = rows;
    }

    public final long[] planes = new long[PLANES];

    public int candidates;

    /** For each candidate, its {@link #TABLES} rows. */
    public final int[] rows = new int[MOST_CANDIDATES * TABLES];

    /** For each candidate, the places that it leaves and reaches. Candidates that leave one place are adjacent. */
    public final int[] left = new int[MOST_CANDIDATES];

    public final int[] reached = new int[MOST_CANDIDATES];

    private final SquareFacts facts;
    private final AttackMap ours = new AttackMap();
    private final AttackMap theirs = new AttackMap();
    private final AttackMap oursAfter = new AttackMap();
    private final AttackMap theirsAfter = new AttackMap();
    private final Board after = new Board();
    private final MoveGenerator replies = new MoveGenerator();
    private int phase;
    private int checksBefore;
    private int table;

    NetworkFeatures(SquareFacts facts) {
        this.facts = facts;
    }

    void survey(Line line) {
        Board board = line.board;
        ours.map(board, true);
        theirs.map(board, false);
        ours.assess(board, theirs);
        theirs.assess(board, ours);
        phase = line.phase();
        checksBefore = 4 * ours.checks(board, theirs) + theirs.checks(board, ours);
        candidates = 0;
        for (int role = 0; role < 6; role++) {
            planes[role] = board.ours & board.withRole(role);
            planes[6 + role] = board.theirs & board.withRole(role);
            planes[12 + role] = line.theirLast >> 6 == role ? 1L << line.theirLast : 0;
            planes[18 + role] = line.ourLast >> 6 == role ? 1L << line.ourLast : 0;
        }
        planes[24] = ours.prey;
        planes[25] = theirs.prey;
        planes[26] = board.theirs & ours.once;
        planes[27] = board.ours & theirs.once;
        planes[28] = 1L << Moves.from((int) line.history);
        planes[29] = 1L << Moves.from((int) (line.history >>> 16));
        planes[30] = 1L << Moves.to((int) (line.history >>> 32));
        planes[31] = 1L << Moves.to((int) (line.history >>> 48));
        planes[32] = 1L << (2 * phase + (board.flip >> 5))
                | 1L << (16 + clamp(line.materialAdvantage() + 7, 14))
                | 1L << (31 + line.theyTook)
                | 1L << (37 + Math.min(Logits.quarterBits(board.halfmoves + 1) >> 2, 6))
                | 1L << (44 + clamp(Logits.quarterBits(board.fullmoves) / 2 - 3, 9))
                | (line.legal.checkers != 0 ? 1L << 54 : 0)
                | (board.castling & 0x81) << 55
                | (board.castling >>> 56 & 0x81) << 56;
        planes[33] = 1L << Math.min(line.ourHabits.regret >> 6, 15)
                | 1L << (16 + Math.min(line.theirHabits.regret >> 6, 15))
                | 1L << (32 + Math.min(line.ourHabits.unlikelyMoves + line.theirHabits.unlikelyMoves, 11))
                | 1L << (44 + (line.online >> 13))
                | 1L << (52 + clamp(line.leftBook / 2 - 1, 11));
    }

    /** Adds a candidate, with what it costs under {@link TableMoves} in half bits, and its rank there. */
    void describe(Line line, int move, int cost, int rank) {
        Board board = line.board;
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = board.roleAt(from);
        int landing = board.isCastling(move) ? (to > from ? 6 : 2) : to;
        int victim = (board.theirs >>> to & 1) != 0 ? board.roleAt(to) + 1 : 0;
        after.set(board).play(move);
        int check = after.inCheck() ? 1 + Math.min(replies.generate(after).count(), 4) : 0;
        after.turn();
        oursAfter.map(after, true);
        theirsAfter.map(after, false);
        oursAfter.assess(after, theirsAfter);
        theirsAfter.assess(after, oursAfter);
        int loss = (theirsAfter.once >>> landing & 1) == 0 ? 0 : StaticExchange.loss(after, landing);
        int profit = (victim == 0 ? 0 : StaticExchange.worth(victim - 1)) - loss;
        long sight = sight(after.roleAt(landing), landing, after.occupied());
        long oldSight = sight(role, from, board.occupied());
        int discovered = check > 0 && (sight & after.kings & after.theirs) == 0 ? 1 : 0;
        int exposed = (int) (theirsAfter.prey >>> landing) & 1;
        int passedOver = line.ourHabits.passedOver(move);

        left[candidates] = 64 * role + from;
        reached[candidates] = 64 * role + to;
        table = 0;
        pick(cost * 8 + Math.min(rank, 7));
        pick((board.flip >> 5) * 384 + 64 * role + to);
        pick(64 * role + from);
        pick(256 * role + facts.of(to));
        pick(256 * role + facts.standing(role, from, ours.once));
        pick((role * 16 + facts.aims(role, to)) * 8 + phase);
        pick((role * 13 + clamp(profit + 6, 12)) * 6 + victim);
        pick(((theirsAfter.gain * 8 + theirs.gain) * 2 + exposed) * 3 + (theirsAfter.secondGain + 3) / 4);
        pick(((oursAfter.gain * 4 + oursAfter.secondGain / 2) * 8 + ours.gain) * 2 + (loss > 0 ? 1 : 0));
        pick(((role * 7 + (check == 0 && isStalemate() ? 6 : check)) * 2 + discovered) * 5 + Moves.promotion(move));
        pick(role * 64 + roles(sight & ~oldSight & after.theirs));
        pick(role * 64 + guarding(sight, oldSight, board));
        placeRelations(line, role, from, landing);
        pick(passedOver * 4 + (victim > 0 ? 2 : 0) + (theirs.gain > 2 ? 1 : 0));
        pick(role * 32 + recency(line, from, to));
        int kind = role == Board.PAWN ? 0 : role == Board.KING ? 1 : 2;
        pick(kind * 512 + patch(board.pawns & board.ours & ~(1L << from), landing));
        pick(kind * 512 + patch((board.pawns & board.theirs) >>> 8, landing));
        pick((role * 12 + freedom(sight, after, theirsAfter)) * 12 + freedom(oldSight, board, theirs));
        kingSafety(board, loss);
        pick(role * 64 + behind(after.roleAt(landing), landing, sight));
        int space = clamp((bitCount(oursAfter.once) - bitCount(ours.once) + 9) >> 1, 8);
        pick((space * 9 + clamp(bitCount(theirsAfter.once) - bitCount(theirs.once) + 4, 8)) * 4 + phase / 2);
        pick(checksBefore * 16 + 4 * oursAfter.checks(after, theirsAfter) + theirsAfter.checks(after, oursAfter));
        candidates++;
    }

    private void pick(int row) {
        rows[candidates * TABLES + table] = FIRST_ROW[table++] + row;
    }

    private void placeRelations(Line line, int role, int from, int to) {
        boolean moved = line.theirLast != Line.NOWHERE;
        pick(role * 120 + offset(to, line.board.theirKing()));
        pick(role * 121 + (moved ? offset(to, line.theirLast & 63) : 120));
        pick(role * 120 + offset(to, line.board.ourKing()));
        pick(role * 121 + (moved ? offset(from, line.theirLast & 63) : 120));
        pick(role * 120 + offset(to, from));
    }

    private void kingSafety(Board board, int loss) {
        long zone = Attacks.king(board.theirKing());
        int flights = Math.min(bitCount(zone & ~after.theirs & ~oursAfter.once), 4);
        int pressure = bitCount(zone & oursAfter.once) + bitCount(zone & oursAfter.twice);
        int change = pressure - bitCount(zone & ours.once) - bitCount(zone & ours.twice);
        pick(((flights * 7 + clamp(change + 3, 6)) * 4 + Math.min(pressure / 2, 3)) * 4
                + (phase / 4) * 2
                + Math.min(loss, 1));
    }

    /** Looks only when their king cannot move and has few companions. */
    private boolean isStalemate() {
        if ((Attacks.king(after.theirKing()) & ~oursAfter.once) != 0
                || (after.theirs & ~after.pawns & ~after.kings) != 0) {
            return false;
        }
        after.turn();
        boolean stalemate = replies.generate(after).count() == 0;
        after.turn();
        return stalemate;
    }

    /** Which of our attacked or loose pieces the mover starts or stops guarding. */
    private int guarding(long sight, long oldSight, Board board) {
        long gained = sight & ~oldSight & after.ours & board.ours;
        long lost = oldSight & ~sight & after.ours & board.ours;
        return any(gained & theirs.prey & board.pawns)
                | any(gained & theirs.prey & ~board.pawns) << 1
                | any(gained & theirs.once) << 2
                | any(gained & ~ours.once & ~board.kings) << 3
                | any(lost & theirsAfter.once) << 4
                | any(lost & ~oursAfter.once & ~board.kings) << 5;
    }

    /** The king, queen and rooks that a slider would hit through one of their pieces, and through one of ours. */
    private int behind(int role, int square, long sight) {
        if (role < Board.BISHOP || role == Board.KING) {
            return 0;
        }
        long beyond = after.theirs & ~sight;
        return roles(sight(role, square, after.occupied() ^ (sight & after.theirs)) & beyond) >> 3
                | (roles(sight(role, square, after.occupied() ^ (sight & after.ours)) & beyond) & 56);
    }

    private static int recency(Line line, int from, int to) {
        int last = (int) (line.history >>> 16) & 0xFFFF;
        int earlier = (int) (line.history >>> 48);
        return (Moves.to(last) == from ? 1 : 0)
                | (Moves.from(last) == to ? 2 : 0)
                | (Moves.to(earlier) == from ? 4 : 0)
                | (Moves.to(earlier) == to ? 8 : 0)
                | (Moves.from((int) line.history) == (to ^ 56) ? 16 : 0);
    }

    private int roles(long pieces) {
        return any(pieces & after.pawns)
                | any(pieces & after.knights) << 1
                | any(pieces & after.bishops) << 2
                | any(pieces & after.rooks) << 3
                | any(pieces & after.queens) << 4
                | any(pieces & after.kings) << 5;
    }

    private static int freedom(long sight, Board board, AttackMap enemy) {
        return Math.min(bitCount(sight & ~board.ours & ~enemy.once), 11);
    }

    /** The three by three squares around one, as nine bits. */
    private static int patch(long squares, int centre) {
        long near = squares & (Attacks.king(centre) | 1L << centre);
        long moved = centre >= 9 ? near >>> (centre - 9) : near << (9 - centre);
        return (int) ((moved & 7) | (moved >>> 5 & 56) | (moved >>> 10 & 448));
    }

    /** How far apart the files are, and the difference of the ranks. */
    private static int offset(int square, int origin) {
        return Math.abs((square & 7) - (origin & 7)) * 15 + (square >> 3) - (origin >> 3) + 7;
    }

    private static long sight(int role, int square, long occupied) {
        return switch (role) {
            case Board.PAWN -> Attacks.pawnsUp(1L << square);
            case Board.KNIGHT -> Attacks.knight(square);
            case Board.BISHOP -> Attacks.bishop(square, occupied);
            case Board.ROOK -> Attacks.rook(square, occupied);
            case Board.QUEEN -> Attacks.bishop(square, occupied) | Attacks.rook(square, occupied);
            default -> Attacks.king(square);
        };
    }

    private static int any(long squares) {
        return (int) ((squares | -squares) >>> 63);
    }

    private static int clamp(int value, int most) {
        return Math.max(0, Math.min(value, most));
    }
}
