package io.plykit.chess.archive.format.indexed.notes;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;

import io.plykit.chess.Game;
import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.ColumnsWriter;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import java.io.IOException;

/**
 * The clocks of a group. Stream 0 has a byte for each game: 0 without clocks, or else which of {@link #UNITS} they are
 * counted in, from 1. Stream 1 has each such game's increment, and the clocks that are given whole.
 *
 * <p>Each ply has a number: 0 for no clock, 1 for one that is given whole, or 2 plus the time that the move took. It
 * lies in one of five more streams, chosen by the pace of the moves before it, so that each stream has like numbers.
 */
public final class ClockColumn {
    private static final long[] NONE = {};
    private static final int[] UNITS = {1000, 100, 10, 1};
    private static final int PACES = 5;
    private static final int NO_CLOCK_HERE = 0;
    private static final int GIVEN_WHOLE = 1;
    private static final int FIRST_DURATION = 2;

    /** A larger gain is no increment, but the start of a new period. */
    private static final long LARGEST_INCREMENT = 180_000;

    private final StreamWriter units = new StreamWriter();
    private final StreamWriter wholes = new StreamWriter();
    private final StreamWriter[] byPace = new StreamWriter[PACES];

    public ClockColumn() {
        for (int pace = 0; pace < PACES; pace++) {
            byPace[pace] = new StreamWriter();
        }
    }

    /** Four times a running mean of the plies' numbers, in which the latest counts a quarter. */
    private static long nextPace(long pace, long number) {
        return pace - (pace >> 2) + Math.min(Math.max(number - FIRST_DURATION, 0), 255);
    }

    private static int streamOf(long pace) {
        return Math.min(Long.SIZE - Long.numberOfLeadingZeros(pace >> 3), PACES - 1);
    }

    /** Adds a game's clocks, which are none or one for each ply. */
    public void add(long[] clocks) {
        if (clocks.length == 0) {
            units.addByte(0);
            return;
        }
        int unitNumber = coarsestUnit(clocks);
        int unit = UNITS[unitNumber];
        long increment = increment(clocks) / unit;
        units.addByte(unitNumber + 1);
        wholes.addNumber(increment);
        long[] last = {NO_CLOCK, NO_CLOCK};
        long pace = 0;
        for (int ply = 0; ply < clocks.length; ply++) {
            long number = NO_CLOCK_HERE;
            if (clocks[ply] != NO_CLOCK) {
                long clock = clocks[ply] / unit;
                long took = last[ply & 1] + increment - clock;
                number = last[ply & 1] == NO_CLOCK || took < 0 ? GIVEN_WHOLE : FIRST_DURATION + took;
                last[ply & 1] = clock;
            }
            if (number == GIVEN_WHOLE) {
                wholes.addNumber(last[ply & 1]);
            }
            byPace[streamOf(pace)].addNumber(number);
            pace = nextPace(pace, number);
        }
    }

    private static int coarsestUnit(long[] clocks) {
        int number = 0;
        for (long clock : clocks) {
            while (clock != NO_CLOCK && clock % UNITS[number] != 0) {
                number++;
            }
        }
        return number;
    }

    private static long increment(long[] clocks) {
        long increment = 0;
        for (int ply = 2; ply < clocks.length; ply++) {
            long gain = clocks[ply] - clocks[ply - 2];
            if (clocks[ply - 2] != NO_CLOCK && gain <= LARGEST_INCREMENT) {
                increment = Math.max(increment, gain);
            }
        }
        return increment;
    }

    public void writeTo(ColumnsWriter columns) {
        // A group without clocks needs not even the zeros.
        StreamWriter first = wholes.bytes.length == 0 ? new StreamWriter() : units;
        columns.add(Column.CLOCKS, first, wholes, byPace[0], byPace[1], byPace[2], byPace[3], byPace[4]);
    }

    /** Returns the clocks of each game. */
    public static long[][] read(Columns columns, StoredLines lines) throws IOException {
        StreamReader units = columns.reader(Column.CLOCKS, 0);
        StreamReader wholes = columns.reader(Column.CLOCKS, 1);
        StreamReader[] byPace = new StreamReader[PACES];
        for (int pace = 0; pace < PACES; pace++) {
            byPace[pace] = columns.reader(Column.CLOCKS, 2 + pace);
        }
        long[][] all = new long[columns.games()][];
        for (int game = 0; game < all.length; game++) {
            int unitNumber = units.isAtEnd() ? 0 : units.numberUpTo(UNITS.length);
            all[game] = unitNumber == 0 ? NONE : new long[lines.plies(game)];
            if (unitNumber > 0 && !readGame(all[game], UNITS[unitNumber - 1], wholes, byPace)) {
                throw columns.damaged("a clock is out of bounds");
            }
        }
        return all;
    }

    private static boolean readGame(long[] clocks, int unit, StreamReader wholes, StreamReader[] byPace)
            throws IOException {
        long longest = Game.MAX_CLOCK.toMillis() / unit;
        long increment = wholes.number();
        long[] last = {0, 0};
        long pace = 0;
        for (int ply = 0; ply < clocks.length; ply++) {
            long number = byPace[streamOf(pace)].number();
            pace = nextPace(pace, number);
            if (number == NO_CLOCK_HERE) {
                clocks[ply] = NO_CLOCK;
                continue;
            }
            long clock =
                    number == GIVEN_WHOLE ? wholes.number() : last[ply & 1] + increment - (number - FIRST_DURATION);
            if (clock < 0 || clock > longest) {
                return false;
            }
            last[ply & 1] = clock;
            clocks[ply] = clock * unit;
        }
        return true;
    }
}
