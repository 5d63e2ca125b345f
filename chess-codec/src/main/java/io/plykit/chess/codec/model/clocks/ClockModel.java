package io.plykit.chess.codec.model.clocks;

import io.plykit.chess.Game;
import io.plykit.chess.codec.entropy.AdditiveModel;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Frequencies;
import io.plykit.chess.codec.entropy.Logits;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Codes one game's clocks, in milliseconds, by the time spent on each move. It learns the starting time, the increment
 * and the precision from the clocks so far, so that a game can be coded while it is played. It belongs to one thread.
 */
public final class ClockModel {
    /** Where each class of whole seconds spent begins. The last is open-ended. */
    private static final int[] CLASSES = {0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 22, 34, 58, 110, 300};

    private static final byte[] CLASS_OF = new byte[CLASSES[CLASSES.length - 1] + 1];

    static {
        for (byte i = 0; i < CLASSES.length; i++) {
            Arrays.fill(CLASS_OF, CLASSES[i], CLASS_OF.length, i);
        }
    }

    /**
     * The class that says that this clock has more decimals than any before it, or shows more time than the increment
     * explains.
     */
    private static final int ESCAPE = 15;

    /**
     * The most escapes that one clock needs: three to refine the unit from seconds to milliseconds, and one for time
     * gained.
     */
    private static final int MOST_ESCAPES = 4;

    private static final int CONTEXTS = 11;
    private static final int ROWS = 1024;
    private static final int NODES = 16;

    // The weights begin with the rows that predict the time spent, unless frequencies do that. These are the offsets of
    // the rows after them: for the starting time, a gain, a finer unit, and the tenths of a second.
    private static final int BASE = 0;
    private static final int GAIN = BASE + 1024;
    private static final int FINER = GAIN + 2 * 64;
    private static final int TENTHS = FINER + 8;

    public static final int SIZE_WITH_FREQUENCIES = TENTHS + 64 * NODES;
    public static final int SIZE = CONTEXTS * ROWS * NODES + SIZE_WITH_FREQUENCIES;

    // The frequencies have a group for each level of the time lately spent, one for each pace in the first moves, and
    // one for a side's first clock.
    private static final int LEVELS = 24;
    private static final int PACES = 8;

    private static final long QUARTER_MINUTE = 15_000;
    private static final long LONGEST = Game.MAX_CLOCK.toMillis();
    private static final long UNKNOWN = -1;
    /** Which TimeControl tags are understood decides how clocks are predicted, so this pattern can never change. */
    private static final Pattern TIME_CONTROL = Pattern.compile("(\\d{1,6})(?:\\+(\\d{1,4}))?");

    /** One side's clock, and how it has been used. */
    private static final class Side {
        long remaining;
        boolean started;

        /** The classes of the time that it spent on its last two moves. */
        int last;

        int beforeLast;

        /** What its last move cost, in quarters of a bit. */
        int surprise;

        /** A quick and a slow running mean of the class of the time spent, in sixteenths. */
        int recent;

        int usual;
    }

    private final AdditiveModel weights;
    private final @Nullable Frequencies frequencies;
    private final int otherRowsStart;
    private final int[] rows = new int[CONTEXTS];
    private final int[] row = new int[1];
    private final Side[] sides = {new Side(), new Side()};
    private long base = UNKNOWN;
    private long increment;
    private boolean incrementKnown;
    private int unit = 1000;
    private long spent;

    public ClockModel(AdditiveModel weights) {
        this(weights, null);
    }

    /**
     * With frequencies, which a run of games may share, they alone predict the time spent. That is quicker than the
     * weights.
     */
    public ClockModel(AdditiveModel weights, @Nullable Frequencies frequencies) {
        this.weights = weights;
        this.frequencies = frequencies;
        otherRowsStart = frequencies == null ? SIZE - SIZE_WITH_FREQUENCIES : 0;
    }

    public static Frequencies newFrequencies() {
        return new Frequencies(LEVELS + PACES + 1, 16, NODES, 32);
    }

    /** Tells a TimeControl tag before the first clock. Only the forms "300" and "180+2" are understood. */
    public void expect(String timeControl) {
        Matcher control = TIME_CONTROL.matcher(timeControl);
        if (control.matches()) {
            begin(1000L * Integer.parseInt(control.group(1)));
            increment = control.group(2) == null ? 0 : 1000L * Integer.parseInt(control.group(2));
            incrementKnown = true;
        }
    }

    private void begin(long millis) {
        base = millis;
        sides[0].remaining = millis;
        sides[1].remaining = millis;
    }

    /** Codes the clock of the side that has just moved, by the move model that has just coded that move. */
    public long code(Coder coder, Line after, MoveModel moves, long millis) {
        if (base == UNKNOWN) {
            long quarters = (millis + QUARTER_MINUTE - 1) / QUARTER_MINUTE;
            begin(checked(QUARTER_MINUTE * number(coder, quarters, BASE, 10)));
        }
        Side side = sides[1 - (after.board.flip >> 5)];
        long most = side.remaining + (side.started ? increment : 0);
        int spentClass;
        for (int escapes = 0;
                (spentClass = spentClass(coder, after, side, moves, classOf(most, millis))) == ESCAPE;
                escapes++) {
            if (escapes == MOST_ESCAPES) {
                throw new IllegalArgumentException("it holds a clock that never settles");
            }
            row[0] = otherRowsStart + FINER + (unit == 1000 ? 0 : 2) + (after.ply <= 2 ? 0 : 4);
            if (unit > 1 && weights.bit(coder, millis % unit != 0 ? 1 : 0, row, 0) != 0) {
                unit /= 10;
            } else {
                most = checked(most + gain(coder, after, side, (millis - most - 1) / 1000));
            }
        }
        long seconds = seconds(coder, spentClass, (most - millis) / 1000);
        long clock = checked(most - 1000 * seconds - fraction(coder, side, spentClass, (most - millis) % 1000));
        spent += most - clock;
        learn(side, clock, spentClass, moves.surprise());
        return clock;
    }

    /** The time that both sides have spent so far. */
    public long millisSpent() {
        return spent;
    }

    private int spentClass(Coder coder, Line after, Side side, MoveModel moves, int given) {
        if (frequencies == null) {
            pickRows(after, side, sides[after.board.flip >> 5], moves);
            return weights.tree(coder, given, 4, rows);
        }
        int group = Math.min((side.recent + side.usual) >> 4, LEVELS - 1);
        if (!side.started || after.ply <= 8) {
            group = LEVELS + (side.started ? pace() / 2 : PACES);
        }
        int hurry = side.remaining < 10_000 ? 0 : 4 * side.remaining < base ? 1 : after.ply <= 20 ? 2 : 3;
        return frequencies.code(coder, group, 4 * Math.min(moves.surprise() / 5, 3) + hurry, given);
    }

    /** How slow the time control is, from 0 to 15, by the length of a game of 40 moves. */
    private int pace() {
        return clamp((Logits.quarterBits((base + 40 * increment) / 1000 + 1) >> 1) - 9, 15);
    }

    private int classOf(long most, long millis) {
        if (millis > most || (millis % 1000 != 0 && millis % unit != 0)) {
            return ESCAPE;
        }
        return CLASS_OF[(int) Math.min((most - millis) / 1000, CLASS_OF.length - 1)];
    }

    /**
     * Codes by how much a clock has gone up. An early or small gain is taken for the increment, and a later and larger
     * one for added time.
     */
    private long gain(Coder coder, Line after, Side side, long secondsLessOne) {
        boolean early = after.ply <= 12;
        long gained = 1000 * (1 + number(coder, secondsLessOne, GAIN + (early ? 0 : 64), 6));
        if (side.started && !incrementKnown && (early || gained <= 3000)) {
            increment += gained;
        }
        return gained;
    }

    private long seconds(Coder coder, int spentClass, long seconds) {
        int least = CLASSES[spentClass];
        if (spentClass == CLASSES.length - 1) {
            return least + 256 * coder.gamma((seconds - least) >> 8) + coder.bits((seconds - least) & 255, 8);
        }
        int width = CLASSES[spentClass + 1] - least;
        return width == 1 ? least : least + coder.uniform(seconds - least, width);
    }

    private long fraction(Coder coder, Side side, int spentClass, long millis) {
        if (unit == 1000) {
            return 0;
        }
        row[0] = otherRowsStart + TENTHS + NODES * (Math.min(spentClass, 3) * 16 + Math.min(side.recent >> 3, 15));
        long tenths = weights.tree(coder, (int) (millis / 100), 4, row);
        return 100 * tenths + unit * coder.uniform(millis % 100 / unit, 100 / unit);
    }

    /** A tree for small numbers, whose last leaf leads on to a gamma code. */
    private long number(Coder coder, long value, int start, int width) {
        int last = (1 << width) - 1;
        row[0] = otherRowsStart + start;
        int leaf = weights.tree(coder, (int) Math.min(value, last), width, row);
        return leaf < last ? leaf : last + coder.gamma(value - last);
    }

    private static long checked(long millis) {
        if (millis < 0 || millis > 3 * LONGEST) {
            throw new IllegalArgumentException("it holds a time that no clock can show");
        }
        return millis;
    }

    private static void learn(Side side, long clock, int spentClass, int surprise) {
        side.recent += (16 * spentClass - side.recent) / 3;
        side.usual += (16 * spentClass - side.usual) / 8;
        side.remaining = clock;
        side.started = true;
        side.beforeLast = side.last;
        side.last = spentClass;
        side.surprise = surprise;
    }

    private void pickRows(Line after, Side side, Side other, MoveModel moves) {
        int fine = unit == 1000 ? 0 : 1;
        int gains = increment == 0 ? 0 : increment <= 2000 ? 1 : 2;
        int pace = pace();
        int age = side.started ? clamp(Logits.quarterBits(after.ply + 1) - 7, 20) : 0;
        int left = clamp(Logits.quarterBits(side.remaining / 1000 + 1) >> 1, 20);
        int surprise = clamp(Logits.quarterBits(moves.surprise() + 1) * 3 / 4, 15);
        int obvious = clamp(moves.leastSurprise(), 15);
        int usual = side.usual >> 4;
        int action = (after.theyTook > 0 ? 1 : 0) + (after.weTook > 0 ? 2 : 0) + (after.legal.checkers != 0 ? 4 : 0);
        set(0, (pace * 21 + age) * 3 + gains);
        set(1, ((side.last * 16 + other.last) * 2 + fine) * 2 + (side.started ? 1 : 0));
        set(2, (left * 16 + usual) * 3 + gains);
        set(3, surprise * 32 + (side.usual >> 3));
        set(4, (obvious * 8 + action) * 8 + pace / 2);
        int margin = Logits.quarterBits(side.remaining / 1000 + 4) - Logits.quarterBits(other.remaining / 1000 + 4);
        set(5, (side.last * 16 + side.beforeLast) * 2 + fine);
        set(6, (clamp(other.surprise >> 1, 15) * 16 + other.last) * 4 + obvious / 4);
        set(7, (clamp(margin + 7, 15) * 21 + left) * 2 + fine);
        set(8, (side.recent >> 3) * 32 + (side.usual >> 3));
        set(
                9,
                ((clamp(after.materialAdvantage() + 8, 15) * 8 + after.phase()) * 2 + (after.outOfBook == 0 ? 1 : 0))
                                * 4
                        + pace / 4);
        set(10, ((age * 2 + (incrementKnown ? 1 : 0)) * 2 + fine) * 12 + (int) Math.min(increment / 1000, 11));
    }

    private static int clamp(int value, int most) {
        return Math.max(0, Math.min(value, most));
    }

    private void set(int context, int index) {
        rows[context] = (context * ROWS + index) * NODES;
    }
}
