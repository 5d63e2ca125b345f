package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.SanWriter;
import java.util.Arrays;

/** Where the moves of one game's main line stand in its text, and how much of each is spelled the standard way. */
public final class SpelledMoves {
    private final byte[] standard = new byte[SanWriter.LONGEST];
    private final MoveGenerator generator = new MoveGenerator();
    int count;

    /** Where each ply's word starts in the text. */
    int[] starts = new int[256];

    /** The number of each ply's move, and then of the move that would come next. */
    int[] numbers = new int[257];

    /** The length of the standard spelling without a sign, if the word starts with that, or else 0. */
    byte[] lengths = new byte[256];

    /** The word's next byte after that spelling, or 0. */
    byte[] following = new byte[256];

    /** The sign of check or mate that the move deserves, or 0. */
    byte[] signs = new byte[256];

    public void clear() {
        count = 0;
        numbers[0] = 1;
    }

    /** Adds a move whose word lies between two places of the text. */
    public void add(byte[] text, int from, int to, Board before, int move, boolean checks) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            numbers = Arrays.copyOf(numbers, 2 * count + 1);
            lengths = Arrays.copyOf(lengths, 2 * count);
            following = Arrays.copyOf(following, 2 * count);
            signs = Arrays.copyOf(signs, 2 * count);
        }
        int length = SanWriter.write(before, move, standard, 0);
        int same = 0;
        while (same < length && from + same < to && text[from + same] == standard[same]) {
            same++;
        }
        starts[count] = from;
        numbers[count] = before.fullmoves;
        lengths[count] = (byte) (same == length ? length : 0);
        following[count] = from + length < to ? text[from + length] : 0;
        signs[count++] = (byte) (checks ? '+' : 0);
    }

    /** Ends a readable game. Only its last move can be mate. */
    public void finish(Board last) {
        numbers[count] = last.fullmoves;
        if (count > 0 && signs[count - 1] != 0 && !generator.generate(last).canMove()) {
            signs[count - 1] = '#';
        }
    }
}
