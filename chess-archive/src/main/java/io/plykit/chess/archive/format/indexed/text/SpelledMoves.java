package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.format.indexed.moves.MoveWords;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import java.util.Arrays;

/** Where the moves of one game's main line stand in its text, and how they are spelled in the standard way. */
public final class SpelledMoves {
    private final MoveWords spelling = new MoveWords();
    private final MoveGenerator generator = new MoveGenerator();
    int count;

    // Where each ply starts and ends in the text.
    int[] starts = new int[256];
    int[] ends = new int[256];

    /** Each ply's standard {@linkplain MoveWords word}. */
    long[] words = new long[256];

    /** The sign of check or mate that each ply deserves, or 0. */
    byte[] signs = new byte[256];

    /** The number of each ply's move, and then of the move that would come next. */
    int[] numbers = new int[257];

    public void clear() {
        count = 0;
        numbers[0] = 1;
    }

    /** Adds a move that lies between two places of the text. */
    public void add(int from, int to, Board before, int move, boolean checks) {
        if (count == starts.length) {
            grow();
        }
        starts[count] = from;
        ends[count] = to;
        numbers[count] = before.fullmoves;
        words[count] = spelling.word(before, move);
        signs[count++] = (byte) (checks ? '+' : 0);
    }

    private void grow() {
        starts = Arrays.copyOf(starts, 2 * count);
        ends = Arrays.copyOf(ends, 2 * count);
        words = Arrays.copyOf(words, 2 * count);
        signs = Arrays.copyOf(signs, 2 * count);
        numbers = Arrays.copyOf(numbers, 2 * count + 1);
    }

    /** Ends a readable game. Only its last move can be mate. */
    public void finish(Board last) {
        numbers[count] = last.fullmoves;
        if (count > 0 && signs[count - 1] != 0 && !generator.generate(last).canMove()) {
            signs[count - 1] = '#';
        }
    }
}
