package io.plykit.chess.search.explore;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.PositionFilter;
import java.io.IOException;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks each match to where it first reaches the explored position. A game that reaches only its mirror image is shown
 * with the colours changed, so that it counts for the side that had the same position.
 */
final class Arrivals {
    /** As the side to move: it differs from game to game. */
    static final int EITHER_SIDE = -1;

    final Batch batch;
    private final Matches matches;
    private final BitSet candidates;
    private final PositionFilter position;
    private final int knownSide;
    private final boolean usesShortcuts;
    private @Nullable MainLine line;
    private int game = -1;
    private int mover;
    private boolean isMirrored;

    /** With a known side to move, no board need be looked at, which saves an indexed archive from making one. */
    Arrivals(Matches matches, PositionFilter position, int knownSide, boolean usesShortcuts) throws IOException {
        this.batch = matches.batch();
        this.matches = matches;
        this.position = position;
        this.knownSide = knownSide;
        this.usesShortcuts = usesShortcuts;
        candidates = matches.games();
        if (usesShortcuts) {
            position.dropUnreachable(batch, candidates);
        }
    }

    /** Moves on to the next game that reaches the position, and leaves its {@link #line} there. */
    boolean next() throws IOException {
        while ((game = candidates.nextSetBit(game + 1)) >= 0) {
            line = batch.mainLine(game);
            if (position.advance(line, usesShortcuts)) {
                mover = knownSide == EITHER_SIDE ? PositionPattern.colorToMove(line.board()) : knownSide;
                isMirrored = knownSide == EITHER_SIDE && !position.holdsAsGiven(line.board());
                return true;
            }
            matches.noteNeverReached(game);
        }
        return false;
    }

    int game() {
        return game;
    }

    MainLine line() {
        return Objects.requireNonNull(line);
    }

    /** Whether the game counts. Ask once, when done with its line; one that does not is noted. */
    boolean isReadable() throws IOException {
        boolean isReadable = batch.isReadable(game);
        if (!isReadable) {
            matches.notes().noteUnreadable();
        }
        return isReadable;
    }

    /** The colour of the player who was to move. */
    int mover() {
        return mover;
    }

    /** The side to move, as the game is shown. */
    int sideToMove() {
        return isMirrored ? mover ^ 1 : mover;
    }

    /** The result, as the game is shown. */
    Result result() throws IOException {
        Result result = batch.result(game);
        if (isMirrored && (result == Result.WHITE_WINS || result == Result.BLACK_WINS)) {
            return result == Result.WHITE_WINS ? Result.BLACK_WINS : Result.WHITE_WINS;
        }
        return result;
    }

    /** A copy of the board on which the line stands, as the game is shown. */
    Board board() {
        Board board = line().board().copy();
        // A board is kept as its mover sees it, so to mirror it is only to name the other mover.
        board.flip ^= isMirrored ? 56 : 0;
        return board;
    }

    /** Takes the line back to the position, and returns its {@link #board}. */
    Board revisit() throws IOException {
        line = batch.mainLine(game);
        position.advance(line, usesShortcuts);
        return board();
    }
}
