package io.plykit.chess.archive.batch;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.openings.OpeningTable;
import java.io.IOException;

/** A cursor on one game's main line. The format plays each move, once, and its readers only look at the board. */
public interface MainLine {
    /** How many moves have been played. */
    int ply();

    /** The position after those moves. The cursor reuses the board: do not change it, and copy it to keep it. */
    Board board();

    /** Plays the next move, if there is one. */
    boolean next() throws IOException;

    /** The move that {@link #next} has just played, packed as its player saw the board. */
    int move();

    /**
     * Plays on until the goal holds, which it may do already. It gives up as soon as the goal is out of reach, and the
     * cursor is then of no further use for this game.
     */
    default boolean advanceTo(PositionGoal goal) throws IOException {
        while (!goal.holds(board())) {
            // Only a capture or a pawn's move, which reset this counter, can put a goal out of reach.
            if ((board().halfmoves == 0 && !goal.isInReach(board(), PositionGoal.BOTH_MAY_PROMOTE)) || !next()) {
                return false;
            }
        }
        return true;
    }

    /** Plays on from the start as far as positions may have names, and returns the {@link OpeningTable}'s number. */
    default int findOpening() throws IOException {
        OpeningTable table = OpeningTable.shipped();
        int opening = table.find(board());
        while (ply() < OpeningTable.DEEPEST && next()) {
            opening = table.after(opening, board(), ply());
        }
        return opening;
    }

    /** Plays all the moves that are left, and returns the last position. */
    default Board playToEnd() throws IOException {
        for (boolean hasMoved = true; hasMoved; ) {
            hasMoved = next();
        }
        return board();
    }
}
