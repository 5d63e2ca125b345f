package io.plykit.chess.archive.format.indexed.notes;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;

import io.plykit.chess.archive.batch.ParsedLine;
import io.plykit.chess.pgn.comments.Evaluations;
import java.util.Arrays;

/** Gathers what the columns of clocks and evaluations store for a game: each ply's first command of each kind. */
public final class StoredNotes implements ParsedLine.Comments {
    private final StoredCommands commands = new StoredCommands();
    private long[] clocks = {};
    private int[] evaluations = {};

    /** How many plies the arrays are filled for. */
    private int filled;

    private boolean hasClocks;
    private boolean hasEvaluations;

    /** Forgets the game before. */
    public void clear() {
        filled = 0;
        hasClocks = false;
        hasEvaluations = false;
    }

    @Override
    public void add(int plies, byte[] text, int from, int to) {
        if (plies == 0) {
            return;
        }
        fill(plies);
        if (clocks[plies - 1] == NO_CLOCK) {
            clocks[plies - 1] = commands.clock(text, from, to);
            hasClocks |= clocks[plies - 1] != NO_CLOCK;
        }
        if (evaluations[plies - 1] == Evaluations.NONE) {
            evaluations[plies - 1] = commands.evaluation(text, from, to);
            hasEvaluations |= evaluations[plies - 1] != Evaluations.NONE;
        }
    }

    private void fill(int plies) {
        if (plies > clocks.length) {
            clocks = Arrays.copyOf(clocks, 2 * plies);
            evaluations = Arrays.copyOf(evaluations, 2 * plies);
        }
        for (; filled < plies; filled++) {
            clocks[filled] = NO_CLOCK;
            evaluations[filled] = Evaluations.NONE;
        }
    }

    /** The clocks of a game of this length: none, or one for each ply. */
    public long[] clocks(int plies) {
        int length = hasClocks ? plies : 0;
        fill(length);
        return Arrays.copyOf(clocks, length);
    }

    /** The evaluations of a game of this length: none, or one for each ply. */
    public int[] evaluations(int plies) {
        int length = hasEvaluations ? plies : 0;
        fill(length);
        return Arrays.copyOf(evaluations, length);
    }
}
