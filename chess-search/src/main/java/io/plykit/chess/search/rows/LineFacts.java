package io.plykit.chess.search.rows;

import static io.plykit.chess.pgn.syntax.CommentCommands.NO_CLOCK;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.Evaluations;
import org.jspecify.annotations.Nullable;

/** As much of a readable game's main line as a table needs. What it does not need stays empty. */
final class LineFacts {
    static final long UNKNOWN_TIME = Long.MIN_VALUE;

    private static final char[] NO_MOVES = {};
    private static final long[] NO_CLOCKS = {};
    private static final int[] NO_EVALUATIONS = {};

    /** Many games share one start, so nobody may change it. */
    final Board start;

    int plies;

    /** Packed as their players saw the board. They may end after the last ply that has a row. */
    char[] moves = NO_MOVES;

    long[] clocks = NO_CLOCKS;
    int[] evaluations = NO_EVALUATIONS;

    @Nullable
    TimeControl timeControl;

    @Nullable
    Integer whiteElo;

    @Nullable
    Integer blackElo;

    LineFacts(Board start) {
        this.start = start;
    }

    boolean isWhitesMove(int ply) {
        return (ply % 2 == 0) == (start.flip == 0);
    }

    @Nullable
    Integer eloOfMover(int ply) {
        return isWhitesMove(ply) ? whiteElo : blackElo;
    }

    /** The evaluation after a ply. Before the first there is none. */
    int evaluationAfter(int ply) {
        return ply < 0 || ply >= evaluations.length ? Evaluations.NONE : evaluations[ply];
    }

    /** The milliseconds that the mover had left after a ply, or {@link #UNKNOWN_TIME}. */
    long clockAfter(int ply) {
        return ply < 0 || ply >= clocks.length || clocks[ply] == NO_CLOCK ? UNKNOWN_TIME : clocks[ply];
    }

    /** A clock stands still while the opponent thinks, so it shows what it did after the mover's last move. */
    long clockBefore(int ply) {
        return clockAfter(ply - 2);
    }

    /** The milliseconds that a ply took, or {@link #UNKNOWN_TIME}. */
    long timeSpent(int ply) {
        long before = clockBefore(ply);
        long after = clockAfter(ply);
        if (before == UNKNOWN_TIME || after == UNKNOWN_TIME || timeControl == null) {
            return UNKNOWN_TIME;
        }
        long moversFirstClock = clockAfter(ply % 2);
        boolean isBerserk = moversFirstClock != UNKNOWN_TIME && timeControl.showsBerserk(moversFirstClock);
        int moveNumber = start.fullmoves + (ply + (start.flip == 0 ? 0 : 1)) / 2;
        return before - after + (isBerserk ? 0 : timeControl.gainAt(moveNumber));
    }

    long heapBytes() {
        return 2L * moves.length + 8L * clocks.length + 4L * evaluations.length;
    }
}
