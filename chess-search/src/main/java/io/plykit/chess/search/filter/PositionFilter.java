package io.plykit.chess.search.filter;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;

/** All the position filters of a search as one: it finds the first ply at which they hold together. It is immutable. */
public final class PositionFilter {
    public static final int NO_PLY = -1;

    private static final int NEVER = Integer.MAX_VALUE;

    private final PositionGoal goal;
    private final PositionPattern asGiven;

    /** The mirror image, if either colour will do, and otherwise the same again. */
    private final PositionPattern mirrored;

    private final long stable;

    PositionFilter(PositionPattern pattern, boolean eitherColor, long stable) {
        this.goal = new PositionGoal(pattern, eitherColor);
        List<PositionPattern> patterns = goal.patterns();
        this.asGiven = patterns.get(0);
        this.mirrored = patterns.get(patterns.size() - 1);
        this.stable = stable;
    }

    /** Whether the position holds on a board as it was given, and not only as its mirror image. */
    public boolean holdsAsGiven(Board board) {
        return asGiven.holds(board);
    }

    /** Takes out of some games those that their batch can rule out without playing a move. */
    public void dropUnreachable(Batch batch, BitSet games) throws IOException {
        if (!games.isEmpty()) {
            batch.dropUnreachable(games, goal);
        }
    }

    /** Plays on to the position, however long its material lasts. Without shortcuts, it looks at every ply. */
    public boolean advance(MainLine line, boolean usesShortcuts) throws IOException {
        if (usesShortcuts) {
            return line.advanceTo(goal);
        }
        while (!goal.holds(line.board())) {
            if (!line.next()) {
                return false;
            }
        }
        return true;
    }

    int firstPly(MainLine line, boolean usesShortcuts) throws IOException {
        while (advance(line, usesShortcuts)) {
            int ply = stable == 1 ? line.ply() : firstStablePly(line);
            if (ply != NO_PLY) {
                return ply;
            }
        }
        return NO_PLY;
    }

    /** Plays on from a match for as long as the material of one lasts. The pattern and its image count apart. */
    private int firstStablePly(MainLine line) throws IOException {
        int givenSince = NEVER;
        int mirroredSince = NEVER;
        while (true) {
            givenSince = heldSince(givenSince, asGiven, line);
            mirroredSince = heldSince(mirroredSince, mirrored, line);
            int since = Math.min(givenSince, mirroredSince);
            if (since == NEVER) {
                return NO_PLY;
            } else if (line.ply() - since + 1 >= stable || !line.next()) {
                return since;
            }
        }
    }

    private static int heldSince(int before, PositionPattern pattern, MainLine line) {
        if (before != NEVER) {
            return pattern.hasMaterial(line.board()) ? before : NEVER;
        }
        return pattern.holds(line.board()) ? line.ply() : NEVER;
    }
}
