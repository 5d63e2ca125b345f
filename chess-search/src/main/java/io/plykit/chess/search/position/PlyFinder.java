package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.found.Place;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds where a line first reaches a {@link PlyTarget}, in the games of one batch. It belongs to the batch's thread. */
final class PlyFinder {
    private final PlyTarget target;
    private final Batch batch;
    private final PlyWindow window;
    private final PlyNumbers numbers;

    /** The line as it was played and its mirror image each have their own memory of what lies ahead. */
    private final @Nullable Evaluator asPlayed;

    private final @Nullable Evaluator mirrored;
    private @Nullable MainLine cursor;
    private boolean sawOtherRights;
    private final boolean triesAsPlayed;
    private final boolean triesMirrored;

    PlyFinder(PlyTarget target, Batch batch, PlyWindow window, boolean triesAsPlayed, boolean triesMirrored) {
        this.triesAsPlayed = triesAsPlayed;
        this.triesMirrored = triesMirrored;
        this.target = target;
        this.batch = batch;
        this.window = window;
        numbers = new PlyNumbers(batch);
        asPlayed = target.rest == null ? null : new Evaluator(target.rest, window, numbers);
        mirrored = target.rest == null || !triesMirrored ? null : new Evaluator(target.rest, window, numbers);
    }

    /** The {@link Place} in a game's main line, or {@link Place#NONE}. */
    int inMainLine(int game) throws IOException {
        sawOtherRights = false;
        MainLine line = batch.mainLine(game);
        if (!line.advanceTo(target.goal)) {
            return Place.NONE;
        }
        cursor = line;
        // Unless a test needs the board, it is not asked for, which saves an indexed archive from setting it up.
        boolean isGoalEnough = target.rest == null && triesAsPlayed && triesMirrored == target.eitherColor;
        if (isGoalEnough && (target.exact.isEmpty() || hasRights(line.board()))) {
            return Place.of(line.ply(), target.eitherColor && !target.pattern.holds(line.board()));
        }
        int ply = line.ply();
        numbers.moveTo(game, target.readsTimeSpent);
        boolean startsAgain = target.looksBack || target.readsTimeSpent;
        line = startsAgain ? batch.mainLine(game) : line;
        window.follow(line);
        return inWindow(ply, target.isWorthSkippingTo && !startsAgain ? line : null);
    }

    /** The place in the line that fills the window, which shares so many moves with a game's main line. */
    int inVariation(int mainPlies, int firstPly) throws IOException {
        numbers.leaveMainLineAfter(mainPlies);
        int place = inWindow(firstPly, null);
        return place == Place.NONE ? place : Place.inVariation(place);
    }

    /** Call it before a game's variations are visited, since reading its numbers later would disturb the visit. */
    void prepareForVariations(int game) throws IOException {
        numbers.moveTo(game, target.readsTimeSpent);
        if (target.readsComments) {
            numbers.readAll();
        }
    }

    /** The first ply at which the tests may depend on the position at another. */
    int firstPlyThatSees(int ply) {
        return (int) Math.max(0, ply - target.lookAhead);
    }

    /** Given the cursor that the window follows, it lets the format skip whenever no test has looked further ahead. */
    private int inWindow(int firstPly, @Nullable MainLine line) throws IOException {
        cursor = null;
        if (asPlayed != null) {
            asPlayed.reset();
        }
        if (mirrored != null) {
            mirrored.reset();
        }
        for (int ply = firstPly; ; ply++) {
            if (line != null && ply > window.last()) {
                if (!line.next() || !line.advanceTo(target.goal)) {
                    return Place.NONE;
                }
                window.follow(line);
                ply = line.ply();
            }
            if (!window.has(ply) || isOutOfReach(window.board(ply))) {
                return Place.NONE;
            } else if (triesAsPlayed && holds(ply, asPlayed, false)) {
                return Place.of(ply, false);
            } else if (triesMirrored && holds(ply, mirrored, true)) {
                return Place.of(ply, true);
            }
        }
    }

    /** Only a capture or a pawn's move, which reset the counter, can put a pattern out of reach. */
    private boolean isOutOfReach(Board board) {
        return target.narrows && board.halfmoves == 0 && !target.goal.isInReach(board, PositionGoal.BOTH_MAY_PROMOTE);
    }

    private boolean holds(int ply, @Nullable Evaluator rest, boolean isMirrored) throws IOException {
        window.showMirrored(isMirrored);
        Board board = window.board(ply);
        return (!target.needsPattern || target.pattern.holds(board))
                && (target.exact.isEmpty() || hasRights(board))
                && (rest == null || rest.holds(ply));
    }

    private boolean hasRights(Board board) {
        boolean hasRights = target.hasRights(board);
        sawOtherRights |= !hasRights;
        return hasRights;
    }

    /** Whether the last game had the target's pieces with other rights to castle or to capture en passant. */
    boolean sawOtherRights() {
        return sawOtherRights;
    }

    /** A cursor that stands at the place that was just found, and shows the line as it was played. */
    MainLine lineAt(int place) {
        return cursor != null ? cursor : window.cursorAt(Place.ply(place));
    }
}
