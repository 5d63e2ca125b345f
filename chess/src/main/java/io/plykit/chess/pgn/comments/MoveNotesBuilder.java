package io.plykit.chess.pgn.comments;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;

import java.util.Arrays;

/** Gathers the {@link MoveNotes} of one main line after another, from their comments. It belongs to one thread. */
public final class MoveNotesBuilder {
    private static final int[] NO_PROFILE = {};

    private final CommentReader comment = new CommentReader();
    private long[] clocks = {};
    private long[] spent = {};
    private int[] evaluations = {};
    private int[] depths = {};
    private int[] profile = NO_PROFILE;
    private boolean whiteStarts;

    /** How many plies the arrays are filled for. */
    private int filled;

    private int unreadClocks;
    private int unreadEvaluations;

    /** Starts on a game. */
    public void begin(boolean whiteMovesFirst) {
        whiteStarts = whiteMovesFirst;
        profile = NO_PROFILE;
        filled = 0;
        unreadClocks = 0;
        unreadEvaluations = 0;
    }

    /** Takes the next comment of the main line, which stands after so many plies. */
    public void add(int plies, byte[] text, int from, int to) {
        comment.read(text, from, to);
        if (comment.hasProfile() && profile.length == 0) {
            profile = comment.profile();
        }
        if (plies == 0) {
            return;
        }
        fill(plies);
        int ply = plies - 1;
        clocks[ply] = clocks[ply] == NO_CLOCK ? comment.clock() : clocks[ply];
        spent[ply] = spent[ply] == NO_CLOCK ? comment.spent() : spent[ply];
        if (evaluations[ply] == Evaluations.NONE) {
            evaluations[ply] = comment.evaluation((ply % 2 == 0) == whiteStarts);
            depths[ply] = evaluations[ply] == Evaluations.NONE ? CommentReader.NO_DEPTH : comment.depth();
        }
        unreadClocks += comment.hasUnreadClock() ? 1 : 0;
        unreadEvaluations += comment.hasUnreadEvaluation() ? 1 : 0;
    }

    private void fill(int plies) {
        if (plies > clocks.length) {
            clocks = Arrays.copyOf(clocks, 2 * plies);
            spent = Arrays.copyOf(spent, 2 * plies);
            evaluations = Arrays.copyOf(evaluations, 2 * plies);
            depths = Arrays.copyOf(depths, 2 * plies);
        }
        for (; filled < plies; filled++) {
            clocks[filled] = NO_CLOCK;
            spent[filled] = NO_CLOCK;
            evaluations[filled] = Evaluations.NONE;
            depths[filled] = CommentReader.NO_DEPTH;
        }
    }

    /** The first clock so far, or {@link CommentCommands#NO_CLOCK}. */
    public long firstClock() {
        for (int ply = 0; ply < filled; ply++) {
            if (clocks[ply] != NO_CLOCK) {
                return clocks[ply];
            }
        }
        return NO_CLOCK;
    }

    /** The notes of the game, which has this length. A move's own evaluation outranks the one in a profile. */
    public MoveNotes build(int plies) {
        if (filled == 0 && profile.length == 0) {
            return MoveNotes.NONE;
        }
        fill(plies);
        for (int ply = 0; ply < Math.min(plies, profile.length - 1); ply++) {
            evaluations[ply] = evaluations[ply] == Evaluations.NONE ? profile[ply + 1] : evaluations[ply];
        }
        return new MoveNotes(
                copyIfAny(clocks, plies),
                copyIfAny(spent, plies),
                copyIfAny(evaluations, plies, Evaluations.NONE),
                copyIfAny(depths, plies, CommentReader.NO_DEPTH),
                unreadClocks,
                unreadEvaluations);
    }

    private static long[] copyIfAny(long[] times, int plies) {
        for (int ply = 0; ply < plies; ply++) {
            if (times[ply] != NO_CLOCK) {
                return Arrays.copyOf(times, plies);
            }
        }
        return MoveNotes.NONE.clocks();
    }

    private static int[] copyIfAny(int[] values, int plies, int none) {
        for (int ply = 0; ply < plies; ply++) {
            if (values[ply] != none) {
                return Arrays.copyOf(values, plies);
            }
        }
        return MoveNotes.NONE.evaluations();
    }
}
