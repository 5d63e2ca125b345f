package io.plykit.chess.archive.format.indexed.moves;

import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;

/**
 * Names a move in two steps, without listing the legal ones. A <em>choice</em> says which piece moves, and in what
 * manner. That leaves a few <em>targets</em>, and the move goes to one of them.
 *
 * <pre>
 * choice 0 to 47    6 * piece + manner
 *   piece  0, 1 the first and second knight;  2, 3 bishops;  4, 5 rooks;  6 the first queen;  7 the king
 *   manner 0 takes the piece that just moved;  1 takes another
 *          2, 3, 4 goes forward, sideways or back, out of their pawns' reach;  5 goes into it
 * choice 48 to 53   a pawn: one step, two steps, takes west, takes east, takes the last mover west, the same east
 * choice 54, 55     castles short, castles long
 * choice 56         any move at all, spelled out
 * </pre>
 *
 * Squares are as the mover sees them, and pieces and targets count from a1. An instance follows one game.
 */
public final class MoveChoices {
    public static final int COUNT = 57;
    public static final int SPELLED_OUT = 56;
    static final int CASTLES_SHORT = 54;
    static final int CASTLES_LONG = 55;
    static final int FIRST_PAWN_CHOICE = 48;

    private static final int MANNERS = 6;
    private static final int PIECES = 8;
    private static final int ARMIES = 54;
    private static final int PHASES = 3;

    /** See {@link #context}. */
    public static final int CONTEXTS = ARMIES * PHASES * 4;

    /** For each pawn's choice, how many squares its target lies past it. */
    private static final int[] PAWN_STEPS = {8, 16, 7, 9, 7, 9};

    /** For each role but the pawn, its first piece among the choices. */
    private static final int[] FIRST_PIECES = {0, 0, 2, 4, 6, 7};

    // Tables stand in for branches on the piece and the manner, which no processor could predict.
    private static final long[] DIAGONAL = {0, 0, -1, -1, 0, 0, -1, 0};
    private static final long[] STRAIGHT = {0, 0, 0, 0, -1, -1, -1, 0};
    private static final long[] IS_SECOND = {0, 1, 0, 1, 0, 1, 0, 0};
    private static final long[] STEPS = new long[PIECES * 64];
    private static final long[] DIRECTIONS = new long[MANNERS * 8];

    static {
        for (int square = 0; square < 64; square++) {
            STEPS[square] = Attacks.knight(square);
            STEPS[64 + square] = Attacks.knight(square);
            STEPS[7 * 64 + square] = Attacks.king(square);
        }
        for (int rank = 0; rank < 8; rank++) {
            long back = (1L << (8 * rank)) - 1;
            long sideways = RANK_1 << (8 * rank);
            long[] byManner = {-1, -1, ~(back | sideways), sideways, back, -1};
            for (int manner = 0; manner < MANNERS; manner++) {
                DIRECTIONS[8 * manner + rank] = byManner[manner];
            }
        }
    }

    private final long[] byPiece = new long[PIECES];
    private final long[] byManner = new long[8];

    /** Where the last move went, as the side now to move sees it. */
    private long lastTarget;

    private int ply;

    /** The {@link #context} of the next move, if the mover is not in check. */
    private int contextWithoutCheck;

    /** The square of the piece whose targets were last asked for. */
    private int from;

    public void startGame(Board start) {
        lastTarget = 0;
        ply = 0;
        contextWithoutCheck = contextOf(start, start.ours, 0);
    }

    /** Takes note of a move that is about to be played on this board. */
    public void follow(Board before, int move) {
        int to = Moves.to(move);
        lastTarget = 1L << (to ^ 56);
        ply++;
        long survivors = move == Moves.NULL ? before.theirs : before.theirs & ~(1L << to);
        contextWithoutCheck = contextOf(before, survivors, (int) (before.theirs >>> to & 1));
    }

    /** What the next choice's odds depend on: the mover's pieces, the game's phase, the last capture, and check. */
    public int context(boolean inCheck) {
        return contextWithoutCheck + (inCheck ? 1 : 0);
    }

    private int contextOf(Board board, long movers, int lastCaptured) {
        int army = upToTwo(board.knights & movers)
                + 3 * upToTwo(board.bishops & movers)
                + 9 * upToTwo(board.rooks & movers)
                + 27 * (-bitCount(board.queens & movers) >>> 31);
        int phase = ((19 - ply) >>> 31) + ((39 - ply) >>> 31);
        return ((army * PHASES + phase) * 2 + lastCaptured) * 2;
    }

    private static int upToTwo(long pieces) {
        return Math.min(bitCount(pieces), 2);
    }

    /** The choice that names a legal move. */
    public int choiceOf(Board board, int move) {
        int origin = Moves.from(move);
        int to = Moves.to(move);
        if (move == Moves.NULL) {
            return SPELLED_OUT;
        } else if (board.isCastling(move)) {
            return to > origin ? CASTLES_SHORT : CASTLES_LONG;
        }
        int role = board.roleAt(origin);
        if (role == Board.PAWN) {
            return to >= 56 && Moves.promotion(move) != Board.QUEEN ? SPELLED_OUT : pawnChoice(board, to - origin, to);
        }
        int earlier = bitCount(board.withRole(role) & board.ours & ((1L << origin) - 1));
        return earlier > (role < Board.QUEEN ? 1 : 0)
                ? SPELLED_OUT
                : MANNERS * (FIRST_PIECES[role] + earlier) + manner(board, origin, to);
    }

    private int pawnChoice(Board board, int step, int to) {
        if (step % 8 == 0) {
            return FIRST_PAWN_CHOICE + step / 16;
        }
        int takesLastMover = (int) ((lastTarget | board.enPassant) >>> to & 1);
        return FIRST_PAWN_CHOICE + 2 + 2 * takesLastMover + (step - 7) / 2;
    }

    private int manner(Board board, int origin, int to) {
        if ((board.theirs >>> to & 1) != 0) {
            return lastTarget == 1L << to ? 0 : 1;
        }
        return (guarded(board) >>> to & 1) != 0 ? 5 : 3 - Integer.signum((to >> 3) - (origin >> 3));
    }

    private static long guarded(Board board) {
        return Attacks.pawnsDown(board.pawns & board.theirs);
    }

    /** Where a choice below {@link #CASTLES_SHORT} may go. Pins are ignored, but a king is never taken. */
    long targets(Board board, int choice) {
        long occupied = board.occupied();
        long prey = board.theirs & ~board.kings;
        if (choice >= FIRST_PAWN_CHOICE) {
            return pawnTargets(board, choice - FIRST_PAWN_CHOICE, ~occupied, prey);
        }
        int piece = choice / MANNERS;
        int manner = choice - MANNERS * piece;
        long[] roles = byPiece;
        roles[0] = board.knights;
        roles[1] = board.knights;
        roles[2] = board.bishops;
        roles[3] = board.bishops;
        roles[4] = board.rooks;
        roles[5] = board.rooks;
        roles[6] = board.queens;
        roles[7] = board.kings;
        long movers = roles[piece] & board.ours;
        int square = numberOfTrailingZeros(movers & (movers - IS_SECOND[piece]));
        if (square == 64) {
            return 0;
        }
        from = square;
        long reach = STEPS[piece << 6 | square]
                | (Attacks.bishop(square, occupied) & DIAGONAL[piece])
                | (Attacks.rook(square, occupied) & STRAIGHT[piece]);
        long guarded = guarded(board);
        long[] squares = byManner;
        squares[0] = prey & lastTarget;
        squares[1] = prey & ~lastTarget;
        squares[2] = ~occupied & ~guarded;
        squares[3] = ~occupied & ~guarded;
        squares[4] = ~occupied & ~guarded;
        squares[5] = ~occupied & guarded;
        return reach & squares[manner] & DIRECTIONS[8 * manner + (square >> 3)];
    }

    private long pawnTargets(Board board, int kind, long empty, long prey) {
        long ahead = (board.pawns & board.ours) << 8;
        long lastMover = (prey & lastTarget) | board.enPassant;
        long[] squares = byManner;
        squares[0] = ahead & empty;
        squares[1] = (ahead & empty & RANK_1 << 16) << 8 & empty;
        squares[2] = Attacks.west(ahead) & prey & ~lastTarget;
        squares[3] = Attacks.east(ahead) & prey & ~lastTarget;
        squares[4] = Attacks.west(ahead) & lastMover;
        squares[5] = Attacks.east(ahead) & lastMover;
        return squares[kind];
    }

    /** The move to one of the targets that were last asked for. A pawn promotes to a queen. */
    int moveTo(int choice, int to) {
        return choice < FIRST_PAWN_CHOICE
                ? Moves.of(from, to)
                : Moves.of(to - PAWN_STEPS[choice - FIRST_PAWN_CHOICE], to, to >= 56 ? Board.QUEEN : 0);
    }
}
