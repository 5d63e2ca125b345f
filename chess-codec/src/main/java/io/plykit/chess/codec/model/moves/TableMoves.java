package io.plykit.chess.codec.model.moves;

import static io.plykit.chess.codec.model.moves.Line.NOWHERE;
import static io.plykit.chess.codec.model.moves.SquareFacts.bit;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;

/**
 * The model of moves in {@code fast} codes. It gives every legal move a score, which is the sum of one entry from each
 * of twelve tables: four about the piece that moves, and eight about where it goes. A move's weight is 2 to the power
 * of its score.
 *
 * <p>The trainer overrides the three protected methods to see which entries are read, so it has the very same features.
 */
public class TableMoves extends WeighedMoves {
    public static final int PIECE_TABLES = 4;
    public static final int MOVE_TABLES = 8;

    // The tables lie in one array, and each constant below is where one starts. A "place" is a role on a square.
    /** Indexed by the phase of the game, the colour to move, and the place left. */
    private static final int LEAVING = 0;
    /**
     * Indexed by whether we are in check, the values of our best hanging piece and of their best undefended one, the
     * mover's role, and the facts of its square.
     */
    private static final int DANGER = LEAVING + 16 * NOWHERE;
    /** Indexed by the place that their last move reached, and the place left. */
    private static final int REPLY_FROM = DANGER + 32 * 6 * 256;
    /** Indexed by the place that our last move reached, and the place left. */
    private static final int SEQUEL_FROM = REPLY_FROM + (NOWHERE + 1) * NOWHERE;
    /**
     * Indexed by the mover's role (with pawn steps and promotions apart), what it would {@linkplain SquareFacts#aims
     * aim at}, and the facts of the target.
     */
    private static final int TACTIC = SEQUEL_FROM + (NOWHERE + 1) * NOWHERE;
    /**
     * Indexed by whether we are in check, the value of our best hanging piece, whether the mover hangs, its role,
     * whether it checks, and the facts of the target.
     */
    private static final int URGENCY = TACTIC + 12 * 16 * 256;
    /** Indexed by the phase of the game, the colour to move, and the place reached. */
    private static final int ARRIVING = URGENCY + 16 * 6 * 256;
    /** Indexed by whether it is early or late in the game, the place left, and the target square. */
    private static final int PATH = ARRIVING + 16 * NOWHERE;
    /** Indexed by the place that their last move reached, and the place reached. */
    private static final int REPLY = PATH + 2 * NOWHERE * 64;
    /** Indexed by the place that our last move reached, and the place reached. */
    private static final int SEQUEL = REPLY + (NOWHERE + 1) * NOWHERE;
    /** Indexed by their king's square, and the place reached. */
    private static final int THEIR_KING = SEQUEL + (NOWHERE + 1) * NOWHERE;
    /** Indexed by our king's square, and the place reached. */
    private static final int OUR_KING = THEIR_KING + 64 * NOWHERE;

    public static final int SIZE = OUR_KING + 64 * NOWHERE;

    final SquareFacts facts = new SquareFacts();

    private final byte[] table;

    // The parts of the indexes that depend on the position alone, and so are worked out once for all its moves.
    private int phase;
    private int danger;
    private int urgency;
    private int path;
    private int theirLast;
    private int ourLast;
    private int theirKing;
    private int ourKing;
    private long hanging;
    private long defended;

    public TableMoves(byte[] table, OpeningBook book) {
        super(book, 12);
        this.table = table;
    }

    protected int pieceWeight(byte[] weights, int index) {
        return weights[index & (weights.length - 1)];
    }

    protected int moveWeight(byte[] weights, int index) {
        return weights[index & (weights.length - 1)];
    }

    /** Lists a move, and returns its weight. */
    protected int add(int index, int move, int score) {
        moves[index & (moves.length - 1)] = move;
        return Scores.weight(score);
    }

    @Override
    public final void weigh(Line line) {
        Board board = line.board;
        MoveGenerator legal = line.legal;
        facts.survey(line);
        hanging = line.hanging();
        defended = legal.byUs;
        int stage = line.phase();
        int alarm = (legal.checkers != 0 ? 4 : 0) + line.highestValue(hanging);
        phase = (2 * stage + (board.flip >> 5)) * NOWHERE;
        danger = DANGER + (4 * alarm + line.highestValue(line.loose())) * 6 * 256;
        urgency = URGENCY + 2 * alarm * 6 * 256;
        path = PATH + (stage >> 2) * NOWHERE * 64;
        theirLast = line.theirLast * NOWHERE;
        ourLast = line.ourLast * NOWHERE;
        theirKing = THEIR_KING + board.theirKing() * NOWHERE;
        ourKing = OUR_KING + board.ourKing() * NOWHERE;
        count = 0;
        for (int set = 0; set < 4; set++) {
            if ((legal.pawnTargets[set] & ~Attacks.RANK_8) != 0) {
                weighPawns(MoveGenerator.pawnStep(set), legal.pawnTargets[set] & ~Attacks.RANK_8);
            }
            if ((legal.pawnTargets[set] & Attacks.RANK_8) != 0) {
                promote(MoveGenerator.pawnStep(set), legal.pawnTargets[set] & Attacks.RANK_8);
            }
        }
        for (int i = 0; i < legal.pieces; i++) {
            if (legal.targets[i] != 0) {
                weighPiece(board.roleAt(legal.squares[i]), legal.squares[i], legal.targets[i]);
            }
        }
    }

    private void weighPawns(int step, long targets) {
        byte[] weights = table;
        int index = count;
        long total = cumulative[index];
        // A pawn does not cover the square that it steps to, so one defender is enough there.
        int steps = (step & 1) - 1;
        for (long set = targets; set != 0; set &= set - 1) {
            int to = numberOfTrailingZeros(set);
            int from = to - step;
            int tactic = 16 * ((6 + bit(defended, to)) & steps) + facts.aims(Board.PAWN, to);
            int score = leaving(weights, Board.PAWN, from)
                    + arriving(weights, to, to, TACTIC, tactic, urgency(Board.PAWN, from), path + 64 * from);
            total += add(index++, Moves.of(from, to), score);
            cumulative[index & (cumulative.length - 1)] = total;
        }
        count = index;
    }

    private void promote(int step, long targets) {
        for (long set = targets; set != 0; set &= set - 1) {
            int to = numberOfTrailingZeros(set);
            int from = to - step;
            int leaving = leaving(table, Board.PAWN, from);
            for (int role = Board.KNIGHT; role <= Board.QUEEN; role++) {
                int tactic = 16 * (7 + role) + (facts.aims(role, to) & 1) + 2 * bit(defended, to);
                int score =
                        leaving + arriving(table, to, to, TACTIC, tactic, urgency(Board.PAWN, from), path + 64 * from);
                cumulative[count + 1] = cumulative[count] + add(count, Moves.of(from, to, role), score);
                count++;
            }
        }
    }

    private void weighPiece(int role, int from, long targets) {
        byte[] weights = table;
        int leaving = leaving(weights, role, from);
        int tactics = TACTIC + 16 * 256 * role;
        int urgencies = urgency(role, from);
        int paths = path + 64 * (64 * role + from);
        int index = count;
        long total = cumulative[index];
        for (long set = targets; set != 0; set &= set - 1) {
            int to = numberOfTrailingZeros(set);
            int score =
                    leaving + arriving(weights, to, 64 * role + to, tactics, facts.aims(role, to), urgencies, paths);
            total += add(index++, Moves.of(from, to), score);
            cumulative[index & (cumulative.length - 1)] = total;
        }
        count = index;
    }

    private int urgency(int role, int from) {
        return urgency + 256 * (6 * bit(hanging, from) + role);
    }

    private int leaving(byte[] weights, int role, int from) {
        int place = 64 * role + from;
        return pieceWeight(weights, LEAVING + phase + place)
                + pieceWeight(weights, danger + 256 * role + facts.standing(role, from, defended))
                + pieceWeight(weights, REPLY_FROM + theirLast + place)
                + pieceWeight(weights, SEQUEL_FROM + ourLast + place);
    }

    private int arriving(byte[] weights, int to, int place, int tactics, int tactic, int urgencies, int paths) {
        int there = facts.of(to);
        return moveWeight(weights, tactics + 256 * tactic + there)
                + moveWeight(weights, urgencies + (there & 127) + 128 * (tactic & 1))
                + moveWeight(weights, ARRIVING + phase + place)
                + moveWeight(weights, paths + to)
                + moveWeight(weights, REPLY + theirLast + place)
                + moveWeight(weights, SEQUEL + ourLast + place)
                + moveWeight(weights, theirKing + place)
                + moveWeight(weights, ourKing + place);
    }
}
