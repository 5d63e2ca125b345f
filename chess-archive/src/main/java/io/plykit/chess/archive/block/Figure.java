package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Bytes;
import io.plykit.chess.archive.mixing.Flags;
import io.plykit.chess.archive.mixing.Mixer;
import io.plykit.chess.archive.mixing.Numbers;

/**
 * One of the numbers that a program puts in each comment: an evaluation, a depth, a time. It is coded as the
 * difference from whichever of several guesses has been nearest of late.
 */
final class Figure {
    static final int MOST_DIGITS = 12;
    static final int MOST_DECIMALS = 3;

    private static final int GUESSES = 7;
    private static final long[] POWERS = {1, 10, 100, 1000};

    /** The figures before this one in the same comment, the latest first, and how well the latest was guessed. */
    static final class Neighbours {
        final long[] values = new long[3];
        int miss;

        void clear() {
            values[0] = 0;
            values[1] = 0;
            values[2] = 0;
            miss = 0;
        }
    }

    private final int id;
    private final Flags flags = new Flags(MOST_DECIMALS);
    private final long[] guesses = new long[GUESSES];

    /** For each guess, a running mean of the bits in its error. */
    private final int[] errors = new int[GUESSES];

    /** Values are kept as whole numbers of this many decimals. */
    private int scale;

    private long last;
    private long beforeLast;
    private long refund;
    private int lastMiss;
    private int missBefore;
    private int lastStyle;

    Figure(int id) {
        this.id = id;
    }

    /** How a figure is written: no sign, plus or minus; its decimals; and the zeros in front of it. */
    static int style(int sign, int decimals, int zeros) {
        return sign + 4 * decimals + 16 * zeros;
    }

    /** Codes and writes a figure. The hint tells something of the move, such as what it took. */
    void code(Numbers model, long digits, int style, Neighbours neighbours, int hint, Bytes out) {
        int decimals = style >> 2 & 3;
        while (scale < MOST_DECIMALS && flags.code(model.coder, scale, decimals > scale)) {
            scale++;
            last *= 10;
            beforeLast *= 10;
        }
        long given = ((style & 3) == 2 ? -digits : digits) * POWERS[Math.max(scale - decimals, 0)];
        long value = value(model, given, neighbours, hint);
        long size = Math.abs(value);
        int needed = scale;
        while (needed > 0 && size % POWERS[scale - needed + 1] == 0) {
            needed--;
        }
        int shape = (Long.signum(value) * 4 + needed) * 2 + (size < 10 ? 1 : 0);
        boolean same = model.about(Topic.FIGURE_STYLE.of(id), shape + 64 * lastStyle, shape)
                .flag(style == lastStyle);
        if (!same) {
            lastStyle = model.about(Topic.SIGN.of(id), shape, shape + 64 * lastStyle)
                    .index(style, 16 * MOST_DIGITS);
        }
        write(size, out);
    }

    private long value(Numbers model, long given, Neighbours neighbours, int hint) {
        long[] near = neighbours.values;
        guesses[1] = last;
        guesses[2] = beforeLast;
        guesses[3] = -last;
        // A clock that loses the time just named, a count that is a speed times a time, a depth near another.
        guesses[4] = beforeLast - near[0] + refund;
        guesses[5] = Math.abs(near[0] | near[2]) < 1L << 31 ? near[0] * near[2] / 1000 : 0;
        guesses[6] = near[0];
        int best = 0;
        for (int i = 1; i < GUESSES; i++) {
            best = errors[i] < errors[best] ? i : best;
        }
        long guess = Math.abs(guesses[best]) < 1L << 56 ? guesses[best] : 0;
        int trend = (int) Math.max(-3, Math.min(last - beforeLast, 3));
        int calm = Mixer.hash(lastMiss + missBefore, Numbers.width(guess) * (guess < 0 ? -1 : 1));
        int setting = Mixer.hash(Mixer.hash(neighbours.miss / 2, hint), lastMiss < 3 ? trend : 4 + missBefore / 2);
        long miss = model.about(Topic.FIGURE.of(8 * id + best), calm, setting).signed(given - guess, 3);
        long value = guess + miss;
        for (int i = 0; i < GUESSES; i++) {
            errors[i] += (256 * Numbers.width(value - guesses[i]) - errors[i]) >> 5;
        }
        refund = value - beforeLast + near[0];
        beforeLast = last;
        last = value;
        missBefore = lastMiss;
        lastMiss = Numbers.width(miss);
        near[2] = near[1];
        near[1] = near[0];
        near[0] = value;
        neighbours.miss = lastMiss;
        return value;
    }

    private void write(long size, Bytes out) {
        int decimals = Math.min(lastStyle >> 2 & 3, scale);
        if ((lastStyle & 3) != 0) {
            out.add((lastStyle & 3) == 1 ? '+' : '-');
        }
        long whole = size / POWERS[scale];
        out.addNumber(whole, Bytes.digits(whole) + (lastStyle >> 4));
        if (decimals > 0) {
            out.add('.');
            out.addNumber(size % POWERS[scale] / POWERS[scale - decimals], decimals);
        }
    }
}
