package io.plykit.chess.archive.format.indexed.moves;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;

/**
 * Reads what {@link MoveEncoder} wrote. Any bytes at all give moves that leave a board whole, with both its kings and no
 * pawn on a last rank, or else {@link #IMPOSSIBLE}.
 */
public final class MoveDecoder {
    static final int IMPOSSIBLE = -1;

    /** While bytes are left, the state is kept at this or above. */
    private static final long LEAST_STATE = 1L << 31;

    private final MoveChoices choices = new MoveChoices();
    private byte[] code = {};
    private int at;
    private int end;
    private long state;

    // The next move's choice, and the slots that it owns.
    private int choice;
    private int choiceRun;

    void startGame(Board start) {
        choices.startGame(start);
    }

    /** Passes a move that the opening's node stands for. */
    void pass(Board before, int move) {
        choices.follow(before, move);
    }

    /** Begins on the game's code, once all the moves of its opening have been passed. */
    public void startCode(byte[] column, int from, int to) {
        code = column;
        end = to;
        state = 0;
        for (at = from; (to - at) % Integer.BYTES != 0; at++) {
            state = state << 8 | (column[at] & 255);
        }
        while (state < LEAST_STATE && at < end) {
            state = state << 32 | nextWord();
        }
        lookUpChoice(false);
    }

    /**
     * Returns the next move, which the caller must then play. The choice after it is looked up at once, as if the move gave
     * no check. The tables are often not in the cache, and so the processor fetches them while the move is played.
     */
    int decode(Board board, boolean inCheck) {
        if (inCheck) {
            lookUpChoice(true);
        }
        take(choiceRun);
        int move = choice < MoveChoices.CASTLES_SHORT ? usualMove(board) : rareMove(board);
        choices.follow(board, move);
        lookUpChoice(false);
        return move;
    }

    private void lookUpChoice(boolean inCheck) {
        int context = choices.context(inCheck);
        choice = MoveModel.choiceAt(context, slot());
        choiceRun = MoveModel.run(context, choice);
    }

    private int usualMove(Board board) {
        long targets = choices.targets(board, choice);
        return targets == 0 ? IMPOSSIBLE : choices.moveTo(choice, square(targets, even(bitCount(targets))));
    }

    private int rareMove(Board board) {
        if (choice == MoveChoices.SPELLED_OUT) {
            int move = Moves.of(even(64), even(64), even(8));
            return move == Moves.NULL || (board.isLegal(move) && !takesKing(board, move)) ? move : IMPOSSIBLE;
        }
        long rook = board.castlingRook(choice == MoveChoices.CASTLES_SHORT);
        int square = numberOfTrailingZeros(rook);
        return rook != 0 && board.mayCastle(square) ? Moves.of(board.ourKing(), square) : IMPOSSIBLE;
    }

    private static boolean takesKing(Board board, int move) {
        return (board.kings >>> Moves.to(move) & 1) != 0;
    }

    /** The square of a set that has so many before it. The first steps have no branch, and are mostly enough. */
    private static int square(long squares, int before) {
        long rest = squares;
        rest &= rest - (-before >>> 31);
        rest &= rest - ((1 - before) >>> 31);
        rest &= rest - ((2 - before) >>> 31);
        rest &= rest - ((3 - before) >>> 31);
        rest &= rest - ((4 - before) >>> 31);
        for (int left = before - 5; left > 0; left--) {
            rest &= rest - 1;
        }
        return numberOfTrailingZeros(rest);
    }

    private int even(int options) {
        int option = (slot() * options) >>> MoveModel.SLOT_BITS;
        take(MoveModel.EVEN_RUNS[options << 6 | option]);
        return option;
    }

    private int slot() {
        return (int) state & (MoveModel.SLOTS - 1);
    }

    private void take(int run) {
        long next = MoveModel.count(run) * (state >>> MoveModel.SLOT_BITS) + slot() - MoveModel.first(run);
        state = next < LEAST_STATE && at < end ? next << 32 | nextWord() : next;
    }

    private long nextWord() {
        byte[] bytes = code;
        int i = at;
        at = i + Integer.BYTES;
        return (bytes[i] & 255L) << 24 | (bytes[i + 1] & 255) << 16 | (bytes[i + 2] & 255) << 8 | (bytes[i + 3] & 255);
    }
}
