package io.plykit.chess.codec.model.moves;

import static java.lang.Long.bitCount;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;

/** A line of play as the models see it: the board, its legal moves, and a little of how it came about. */
public final class Line {
    /** A piece on a square is {@code 64 * role + square}. This stands for none. */
    public static final int NOWHERE = 6 * 64;

    public final Board board = new Board();
    public final MoveGenerator legal = new MoveGenerator();

    public int ply;

    /** The last four moves, 16 bits each and the latest lowest, each as its mover saw it. */
    public long history;

    /** The pieces that they and we moved last, where they landed as we see it. */
    public int theirLast;

    public int ourLast;

    /** One more than the role that their last move and our last move took, or 0. */
    public int theyTook;

    public int weTook;

    /** The chance, out of 2^16, that the game follows the book's online games rather than its tournament games. */
    public int online;

    /** For how many plies in a row the book has not known the position. */
    public int outOfBook;

    /** The last ply whose position the book knew. */
    int leftBook;

    PlayerHabits ourHabits = PlayerHabits.UNKNOWN;
    PlayerHabits theirHabits = PlayerHabits.UNKNOWN;

    public void start(Board start) {
        board.set(start);
        ply = 0;
        history = 0;
        theirLast = NOWHERE;
        ourLast = NOWHERE;
        theyTook = 0;
        weTook = 0;
        online = 1 << 15;
        outOfBook = 0;
        leftBook = 0;
        ourHabits = PlayerHabits.UNKNOWN;
        theirHabits = PlayerHabits.UNKNOWN;
        legal.generate(board);
    }

    /** Copies all but the legal moves, which {@link #resume} finds again. */
    public void remember(Line other) {
        board.set(other.board);
        ply = other.ply;
        history = other.history;
        theirLast = other.theirLast;
        ourLast = other.ourLast;
        theyTook = other.theyTook;
        weTook = other.weTook;
        online = other.online;
        outOfBook = other.outOfBook;
        leftBook = other.leftBook;
        ourHabits = other.ourHabits;
        theirHabits = other.theirHabits;
    }

    public void resume(Line remembered) {
        remember(remembered);
        legal.generate(board);
    }

    /** Starts another game, which is likely to be of the same kind as the one that this line holds. */
    public void startNext(Board start) {
        int believed = online;
        start(start);
        online = ((1 << 15) + 15 * believed) >> 4;
    }

    public void play(int move) {
        int to = Moves.to(move);
        ourLast = theirLast == NOWHERE ? NOWHERE : theirLast ^ 56;
        weTook = theyTook;
        theirLast = move == Moves.NULL ? NOWHERE : 64 * board.roleAt(Moves.from(move)) + (to ^ 56);
        theyTook = move != Moves.NULL && (board.theirs >>> to & 1) != 0 ? board.roleAt(to) + 1 : 0;
        history = history << 16 | move;
        PlayerHabits mover = ourHabits;
        ourHabits = theirHabits;
        theirHabits = mover;
        ply++;
        board.play(move);
        legal.generate(board);
    }

    public boolean isCheckmate() {
        return legal.checkers != 0 && !legal.canMove();
    }

    /** Our material less theirs, in pawns. */
    public int materialAdvantage() {
        return worth(board.ours) - worth(board.theirs);
    }

    private int worth(long side) {
        return bitCount(board.pawns & side)
                + 3 * bitCount((board.knights | board.bishops) & side)
                + 5 * bitCount(board.rooks & side)
                + 9 * bitCount(board.queens & side);
    }

    /** From 0 in the first five moves to 7 in a pawn ending. */
    public int phase() {
        int force = bitCount(board.knights | board.bishops) + 2 * bitCount(board.rooks) + 4 * bitCount(board.queens);
        if (force >= 20) {
            return board.fullmoves <= 5 ? 0 : board.fullmoves <= 11 ? 1 : 2;
        }
        return force >= 15 ? 3 : force >= 9 ? 4 : force >= 5 ? 5 : force >= 1 ? 6 : 7;
    }

    /** Our pieces, the king aside, that they attack with something cheaper or that we do not defend. */
    public long hanging() {
        long cheaper = legal.byTheirPawns | legal.byTheirMinors;
        return board.ours
                & ~board.kings
                & ((legal.byThem & ~legal.byUs)
                        | (legal.byTheirPawns & ~board.pawns)
                        | (cheaper & board.rooks)
                        | ((cheaper | legal.byTheirRooks) & board.queens));
    }

    /** Their pieces that we attack and they do not defend. */
    public long loose() {
        return board.theirs & legal.byUs & ~legal.byThem;
    }

    /**
     * How valuable the best of some pieces is: 0 for none, 1 for a pawn, 2 for a minor piece or a rook, 3 for a queen.
     */
    public int highestValue(long pieces) {
        return Long.signum(bitCount(pieces))
                + Long.signum(bitCount(pieces & ~board.pawns))
                + Long.signum(bitCount(pieces & board.queens));
    }
}
