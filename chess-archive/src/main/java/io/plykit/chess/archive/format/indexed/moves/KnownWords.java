package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import java.util.Arrays;

/**
 * The {@linkplain MoveWords words} of a group's ordinary games, as the writer spelled them. With these, the check of a
 * group that was just written need not decode their moves, which is four fifths of the work. A game is ordinary if it has
 * the usual start, at most {@link #MOST_PLIES} plies, no null move, and at most two promotions, both to queens.
 */
public final class KnownWords {
    private static final int MOST_PLIES = 256;
    /** The first of every so many games is decoded even if it is ordinary. */
    private static final int SAMPLE = 128;

    private static final int UNKNOWN = -1;

    /** For each game, where its words start. */
    private final int[] starts;

    private long[] words = new long[1 << 12];
    private int length;

    private int game;
    private boolean ordinary;
    private int promotions;

    public KnownWords(int games) {
        starts = new int[games];
        Arrays.fill(starts, UNKNOWN);
    }

    public void startGame(int number, boolean usualStart) {
        game = number;
        ordinary = usualStart && number % SAMPLE != 0;
        promotions = 0;
    }

    public void addMove(int move) {
        if (Moves.promotion(move) != 0) {
            ordinary &= ++promotions <= 2 && Moves.promotion(move) == Board.QUEEN;
        }
        ordinary &= move != Moves.NULL;
    }

    /** Ends a readable game, with each ply's word and its sign of check or 0. */
    public void finishGame(long[] gameWords, byte[] signs, int plies) {
        if (ordinary && plies <= MOST_PLIES) {
            if (length + plies > words.length) {
                words = Arrays.copyOf(words, 2 * words.length);
            }
            starts[game] = length;
            for (int ply = 0; ply < plies; ply++) {
                words[length++] = MoveWords.join(gameWords[ply], signs[ply]);
            }
        }
    }

    /** Copies a game's words, or returns false if it has to be decoded. */
    boolean copy(int number, long[] into, int plies) {
        if (starts[number] == UNKNOWN) {
            return false;
        }
        System.arraycopy(words, starts[number], into, 0, plies);
        return true;
    }
}
