package io.plykit.chess.search.times;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;
import static io.plykit.chess.search.times.TimesSpent.UNKNOWN;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.times.TimeControl.Period;

/** Works out how long the moves of one game took, from its clocks and its time control. */
final class ClockReadings {
    private static final int NO_PLY = -1;

    /** Away from the move that ends a period, a clock must gain this part of the next one's time to show it. */
    private static final int LEAST_PART_SHOWN = 10;

    private final long[] clocks;
    private final TimeControl control;
    private final int firstMove;

    /** 1 if Black moves first, and otherwise 0. */
    private final int pliesSkipped;

    ClockReadings(long[] clocks, TimeControl control, Board start) {
        this.clocks = clocks;
        this.control = control;
        firstMove = Math.max(1, start.fullmoves);
        pliesSkipped = start.flip == 0 ? 0 : 1;
    }

    private int moveNumber(int ply) {
        return firstMove + (ply + pliesSkipped) / 2;
    }

    /** Fills in the plies whose times can be known. */
    void findTimesSpent(boolean lastLacksIncrement, long[] spent) {
        // A clock stands still while the opponent thinks, so it starts from what it showed after the mover's last move.
        for (int ply = 2; ply < clocks.length; ply++) {
            if (clocks[ply - 2] != NO_CLOCK && clocks[ply] != NO_CLOCK) {
                long fall = clocks[ply - 2] - clocks[ply];
                Period period = control.periodOf(moveNumber(ply));
                boolean isBerserk = clocks[ply % 2] != NO_CLOCK && control.showsBerserk(clocks[ply % 2]);
                boolean gainsNothing = isBerserk || (lastLacksIncrement && ply == clocks.length - 1);
                // A move within a delay leaves the clock as it was.
                spent[ply] = period.isDelay() && fall == 0 ? UNKNOWN : fall + (gainsNothing ? 0 : period.increment());
            }
        }
        if (control.periods.get(0).moves() != TimeControl.REST_OF_GAME) {
            addPeriods(spent);
        }
    }

    /** Some clocks add a period's time at the move that ends the one before, and others only once they run out. */
    private void addPeriods(long[] spent) {
        long[] before = spent.clone();
        boolean addsWhenDue = addsWhenDue(before);
        for (int due = 0; due < clocks.length; due++) {
            long time = control.timeAddedAfter(moveNumber(due));
            int ply = time == 0 ? NO_PLY : plyThatShows(due, time, before);
            if (ply == NO_PLY && time > 0 && before[due] != UNKNOWN && clocks[due] >= time && addsWhenDue) {
                // The move took longer than the period gave, so the clock fell all the same.
                ply = due;
            }
            if (ply != NO_PLY) {
                spent[ply] += time;
            }
        }
    }

    /** The move of the same player at which the clock gains a period's time, from just before it is due to the next. */
    private int plyThatShows(int due, long time, long[] spent) {
        if (gain(spent, due) > 0) {
            return due;
        }
        int shown = NO_PLY;
        long most = time / LEAST_PART_SHOWN;
        for (int ply = due - 2; ply < clocks.length; ply += 2) {
            boolean isNearNext = ply > due && control.timeAddedAfter(moveNumber(ply) + 1) > 0;
            if (isNearNext) {
                break;
            } else if (ply >= 0 && gain(spent, ply) > most && (ply >= due || !isDue(ply))) {
                shown = ply;
                most = gain(spent, ply);
            }
        }
        return shown;
    }

    private boolean isDue(int ply) {
        return control.timeAddedAfter(moveNumber(ply)) > 0;
    }

    /** Whether some clock of the game gained at the very move that ended a period. */
    private boolean addsWhenDue(long[] spent) {
        for (int ply = 0; ply < clocks.length; ply++) {
            if (isDue(ply) && gain(spent, ply) > 0) {
                return true;
            }
        }
        return false;
    }

    /** What a clock gained at a ply, beyond the increment. */
    private static long gain(long[] spent, int ply) {
        return spent[ply] == UNKNOWN ? 0 : -spent[ply];
    }
}
