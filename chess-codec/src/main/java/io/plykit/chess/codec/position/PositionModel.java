package io.plykit.chess.codec.position;

import static io.plykit.chess.bitboard.Attacks.FILE_A;
import static io.plykit.chess.bitboard.Attacks.RANK_1;
import static io.plykit.chess.bitboard.Attacks.RANK_8;
import static io.plykit.chess.bitboard.Board.BISHOP;
import static io.plykit.chess.bitboard.Board.KING;
import static io.plykit.chess.bitboard.Board.KNIGHT;
import static io.plykit.chess.bitboard.Board.PAWN;
import static io.plykit.chess.bitboard.Board.QUEEN;
import static io.plykit.chess.bitboard.Board.ROOK;
import static java.lang.Long.bitCount;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.codec.key.DecodedBoard;

/**
 * A position as a series of yes-or-no questions, with what is known when each is asked. The encoder, the decoder and
 * the trainer all go through this one series. An instance codes one position.
 *
 * <p>Each question is a <em>node</em>. Its log odds are a sum of weights: one for each <em>input</em> so far, which is a
 * piece on a square or Black's turn, and one for each of five contexts.
 */
public abstract class PositionModel {
    private static final int TURN = 0;
    private static final int CASTLING = TURN + 1;
    private static final int EN_PASSANT = CASTLING + 8;
    private static final int HALFMOVES = EN_PASSANT + 8;
    private static final int MANY_HALFMOVES = 16;
    private static final int MOVE_NUMBER = HALFMOVES + MANY_HALFMOVES;
    private static final int LATE_MOVE = 64;

    /** The nodes of the squares come last, and the square that is coded first has the highest. */
    private static final int SQUARES = MOVE_NUMBER + LATE_MOVE - 1;

    /** The nodes of one square: occupied, theirs, and for each side pawn, minor piece, bishop, rook and king. */
    private static final int PER_SQUARE = 12;

    public static final int NODES = SQUARES + 64 * PER_SQUARE;

    /** The inputs before this are the twelve pieces on each square. */
    private static final int BLACK_TO_MOVE = 64 * 12;

    public static final int INPUTS = BLACK_TO_MOVE + 1;

    // Where each context's values begin among a node's context weights.
    private static final int BALANCE = 32;
    private static final int SURROUNDINGS = BALANCE + 24;
    private static final int PAWNS = SURROUNDINGS + 39;
    private static final int OFFICERS = PAWNS + 81;
    public static final int CONTEXTS = OFFICERS + 81;

    /** The home ranks come first, since they tell most about the rest. */
    private static final int[] RANKS = {0, 7, 1, 6, 2, 5, 3, 4};

    private static final int[] POINTS = {1, 3, 3, 5, 9, 0};
    private static final long HOME = RANK_1 | RANK_8;
    private static final long DARK = 0xAA55AA55AA55AA55L;

    // The five contexts of the next question, each below CONTEXTS.
    protected int tally;
    protected int balance;
    protected int surroundings;
    protected int pawns;
    protected int officers;

    private final Board board = new Board();
    private int materialAdvantage;

    /** Minor pieces on the home ranks but not on their ordinary files, up to two. They are the sign of Chess960. */
    private int misplacedMinors;

    /** For each file, the piece on the square that was coded last, from 1 to 12, or 0. */
    private final int[] lastOnFile = new int[8];

    /** How many nodes, from node 0, an input has weights for. A piece has none for its own square or earlier ones. */
    public static int reach(int input) {
        return input == BLACK_TO_MOVE ? NODES : SQUARES + PER_SQUARE * (63 - input / 12);
    }

    /** Codes one answer and returns it. A decoder ignores the one that it is given. */
    protected abstract boolean answer(int node, boolean yes);

    /** Makes an input count for all the questions that follow. */
    protected abstract void feed(int input);

    /** Codes a number that is too large for its nodes. */
    protected abstract long excess(long value);

    /** Codes four fields, and returns a board that holds them. A decoder gives an empty one. */
    public final Board fourFields(Board given) {
        recount();
        surroundings = SURROUNDINGS;
        if (answer(TURN, given.flip != 0)) {
            board.flip = 56;
            feed(BLACK_TO_MOVE);
        }
        for (int rank = 0; rank < 8; rank++) {
            rank(given, rank);
        }
        tally = min(development(), 31);
        surroundings = SURROUNDINGS + 13 * misplacedMinors;
        castling(given, 0, board.ours & RANK_1);
        castling(given, 1, board.theirs & RANK_8);
        enPassant(given);
        return board;
    }

    /** Codes the counters, after the {@link #fourFields}, and sets them on the board that those returned. */
    public final void counters(Board given) {
        surroundings = SURROUNDINGS + 2 * bitCount(board.castling) + (board.enPassant != 0 ? 1 : 0);
        int halfmoves = 0;
        while (halfmoves < MANY_HALFMOVES && answer(HALFMOVES + halfmoves, given.halfmoves > halfmoves)) {
            halfmoves++;
        }
        board.halfmoves = halfmoves < MANY_HALFMOVES ? halfmoves : beyond(MANY_HALFMOVES, given.halfmoves);
        surroundings = SURROUNDINGS + 2 * halfmoves + board.flip / 56;
        int path = min(given.fullmoves, LATE_MOVE) - 1;
        int node = 1;
        for (int bit = LATE_MOVE / 2; bit > 0; bit /= 2) {
            node = 2 * node + (answer(MOVE_NUMBER + node - 1, (path & bit) != 0) ? 1 : 0);
        }
        int number = node - LATE_MOVE + 1;
        board.fullmoves = number < LATE_MOVE ? number : beyond(LATE_MOVE, given.fullmoves);
    }

    private int beyond(int least, int given) {
        return DecodedBoard.counter(least + excess(given - least));
    }

    private void rank(Board given, int index) {
        int start = 8 * RANKS[index];
        long occupied = given.occupied() >>> start;
        for (int file = 0; file < 8; file++) {
            int step = 8 * index + file;
            surroundings = SURROUNDINGS + 13 * misplacedMinors + lastOnFile[file];
            lastOnFile[file] = 0;
            if (answer(SQUARES + PER_SQUARE * (63 - step), (occupied >>> file & 1) != 0)) {
                piece(given, step, start + file);
            }
        }
    }

    private void piece(Board given, int step, int square) {
        int node = SQUARES + PER_SQUARE * (63 - step);
        int menAhead = max(-15, min(bitCount(board.ours) - bitCount(board.theirs), 16));
        boolean our = !ask(node + 1, menAhead + 15, (given.theirs >>> square & 1) != 0);
        int role = role(node + (our ? 2 : 7), square, our ? board.ours : board.theirs, given.roleAt(square));
        board.put(square, role, our);
        materialAdvantage += our ? POINTS[role] : -POINTS[role];
        int piece = our ? role : 6 + role;
        feed(12 * step + piece);
        lastOnFile[square & 7] = 1 + piece;
        recount();
    }

    private void recount() {
        misplacedMinors = upTo(2, HOME & ((board.knights & ~(0x42 * FILE_A)) | (board.bishops & ~(0x24 * FILE_A))));
        tally = upTo(31, board.occupied());
        balance = BALANCE + max(0, min(materialAdvantage + 11, 23));
        pawns = PAWNS + 9 * upTo(8, board.pawns & board.ours) + upTo(8, board.pawns & board.theirs);
        officers = OFFICERS + 9 * upTo(8, ~board.pawns & board.ours) + upTo(8, ~board.pawns & board.theirs);
    }

    /** Each question's tally counts what that side already has of the pieces in question. */
    private int role(int node, int square, long side, int given) {
        long own = board.pawns & side;
        if ((HOME >>> square & 1) == 0
                && ask(node, 3 * upTo(8, own) + upTo(2, own & FILE_A << square % 8), given == PAWN)) {
            return PAWN;
        }
        long minors = board.knights | board.bishops;
        int kinds = 5 * upTo(4, side & minors) + upTo(4, side & ~minors & ~own);
        if (ask(node + 1, kinds, given == KNIGHT || given == BISHOP)) {
            long shade = (DARK >>> square & 1) != 0 ? DARK : ~DARK;
            long bishops = board.bishops & side;
            int context = 4 * upTo(2, board.knights & side) + 2 * upTo(1, bishops & shade) + upTo(1, bishops & ~shade);
            return ask(node + 2, context, given == BISHOP) ? BISHOP : KNIGHT;
        }
        int context = 8 * upTo(2, board.rooks & side)
                + 4 * upTo(1, board.queens & side)
                + 2 * upTo(1, board.queens & ~side)
                + upTo(1, board.kings & side);
        if (ask(node + 3, context, given == ROOK)) {
            return ROOK;
        }
        return (board.kings & side) == 0 && ask(node + 4, context, given == KING) ? KING : QUEEN;
    }

    /** On each wing, asks of each rook from the edge inward until one may castle. */
    private void castling(Board given, int side, long home) {
        long king = board.kings & home;
        for (int wing = 0; king != 0 && wing < 2; wing++) {
            long rooks = board.rooks & home & (wing == 0 ? king - 1 : -king);
            while (rooks != 0) {
                long rook = wing == 0 ? Long.lowestOneBit(rooks) : Long.highestOneBit(rooks);
                board.castling |= rook;
                int unusual = (Fen.ordinaryCastling(board) & rook) == 0 ? 1 : 0;
                if (answer(CASTLING + 4 * side + 2 * wing + unusual, (given.castling & rook) != 0)) {
                    break;
                }
                board.castling ^= rook;
                rooks ^= rook;
            }
        }
    }

    /** Asks of each file where the capture would be legal, until one has it. */
    private void enPassant(Board given) {
        if (bitCount(board.kings) != 2) {
            return;
        }
        for (long set = board.pawns & board.theirs & RANK_1 << 32; set != 0; set &= set - 1) {
            int file = Long.numberOfTrailingZeros(set) & 7;
            board.offerEnPassant(1L << (40 + file));
            if (board.enPassant != 0 && answer(EN_PASSANT + file, given.enPassant == board.enPassant)) {
                return;
            }
        }
        board.enPassant = 0;
    }

    private boolean ask(int node, int count, boolean yes) {
        tally = count;
        return answer(node, yes);
    }

    /** Roughly the fewest plies that lead here: what has left the home squares, and two for each capture. Past 16 it goes in threes. */
    private int development() {
        long unmoved = (board.pawns & (RANK_1 << 8 | RANK_8 >>> 8)) | (board.occupied() & HOME);
        int plies = max(0, 64 - bitCount(board.occupied()) - bitCount(unmoved));
        return plies < 16 ? plies : 16 + (plies - 16) / 3;
    }

    private static int upTo(int most, long squares) {
        return min(bitCount(squares), most);
    }
}
