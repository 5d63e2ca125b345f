package io.plykit.chess.archive.format.modelled.comments;

import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.text.Bytes;
import java.util.Arrays;

/**
 * One of the numbers that a program puts in every comment, such as an evaluation, a depth or a time. There are seven
 * ways to guess its next value. The one that has lately been nearest is used, and its error is coded.
 */
final class CommentNumber {
    static final int MOST_DIGITS = 12;
    static final int MOST_DECIMALS = 3;

    private static final int GUESSES = 7;
    private static final int SHAPES = 3 * 4 * 2;

    /**
     * Each of the first values is compared with all seven guesses, to pick the best. After this many, only every
     * seventh is.
     */
    private static final int ALWAYS_REVIEWED = 64;

    private static final long[] POWERS = {1, 10, 100, 1000};

    /**
     * The last three numbers before this one in the same comment, the nearest first, and how many bits the error of the
     * nearest had.
     */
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
    private final NumberModel model;
    private final GuessErrors guessErrors;
    private final FlagModel flags = new FlagModel(MOST_DECIMALS + SHAPES);

    /** The last style by shape: a value's sign, the decimals that it needs, and whether it has just one digit. */
    private final int[] styles = new int[SHAPES];

    /** For each guess, a running mean of the bits in its error. */
    private final int[] errors = new int[GUESSES];

    /** Values are kept as whole numbers of this many decimals. */
    private int scale;

    private long last;
    private long beforeLast;
    /** If this number is a clock and the number before it is the time spent: what the clock last gained besides. */
    private long lastIncrement;

    private int lastMiss;
    private int missBefore;
    private int best;
    private int count;

    CommentNumber(int id, NumberModel model, GuessErrors guessErrors) {
        this.model = model;
        this.guessErrors = guessErrors;
        this.id = id;
        Arrays.setAll(styles, shape -> style(shape < 8 ? 2 : 0, shape >> 1 & 3, 0));
    }

    /**
     * Packs how a value is written: its sign (0 for none, 1 for plus, 2 for minus), its decimals, and its leading
     * zeros.
     */
    static int style(int sign, int decimals, int zeros) {
        return sign + 4 * decimals + 16 * zeros;
    }

    /** Codes and writes the next value. The hint tells something of the move, such as what it took. */
    void code(long digits, int style, Neighbours neighbours, int hint, Bytes out) {
        int decimals = style >> 2 & 3;
        while (scale < MOST_DECIMALS && flags.code(model.coder, scale, decimals > scale)) {
            scale++;
            last *= 10;
            beforeLast *= 10;
        }
        long given = ((style & 3) == 2 ? -digits : digits) * POWERS[Math.max(scale - decimals, 0)];
        long value = value(given, neighbours, hint);
        long size = Math.abs(value);
        int needed = size % 10 != 0 ? scale : Math.max(scale - (size % 100 != 0 ? 1 : size % 1000 != 0 ? 2 : 3), 0);
        int shape = ((Long.signum(value) + 1) * 4 + needed) * 2 + (size < 10 ? 1 : 0);
        if (!flags.code(model.coder, MOST_DECIMALS + shape, style == styles[shape])) {
            styles[shape] = model.about(SymbolTopic.COMMENT_NUMBER_STYLE.id(), shape, styles[shape])
                    .index(style, 16 * MOST_DIGITS);
        }
        write(size, styles[shape], out);
    }

    private long value(long given, Neighbours neighbours, int hint) {
        long[] near = neighbours.values;
        long guess = guess(best, near);
        guess = Math.abs(guess) < 1L << 56 ? guess : 0;
        int trend = (int) Math.max(-3, Math.min(last - beforeLast, 3));
        int setting = (neighbours.miss / 2 * 128 + 64 + (lastMiss < 3 ? trend : 4 + missBefore / 2)) * 32 + hint;
        long miss = guessErrors.code(id, best, guess, lastMiss + missBefore, setting, given - guess);
        long value = guess + miss;
        if (++count < ALWAYS_REVIEWED || count % 7 == 0) {
            chooseBestGuess(value, near);
        }
        lastIncrement = value - beforeLast + near[0];
        beforeLast = last;
        last = value;
        missBefore = lastMiss;
        lastMiss = NumberModel.width(miss);
        near[2] = near[1];
        near[1] = near[0];
        near[0] = value;
        neighbours.miss = lastMiss;
        return value;
    }

    private long guess(int which, long[] near) {
        return switch (which) {
            case 0 -> 0;
            case 1 -> last;
            case 2 -> beforeLast;
            case 3 -> -last;
            // The same side's clock, less the time that this comment has just named.
            case 4 -> beforeLast - near[0] + lastIncrement;
            // A count of nodes, which is a speed times a time.
            case 5 -> Math.abs(near[0] | near[2]) < 1L << 31 ? near[0] * near[2] / 1000 : 0;
            // A selective depth, which is near the depth before it.
            default -> near[0];
        };
    }

    private void chooseBestGuess(long value, long[] near) {
        best = 0;
        for (int i = 0; i < GUESSES; i++) {
            errors[i] += (256 * NumberModel.width(value - guess(i, near)) - errors[i]) >> 5;
            best = errors[i] < errors[best] ? i : best;
        }
    }

    private void write(long size, int style, Bytes out) {
        int decimals = Math.min(style >> 2 & 3, scale);
        if ((style & 3) != 0) {
            out.add((style & 3) == 1 ? '+' : '-');
        }
        long whole = shifted(size, scale);
        out.addNumber(whole, style < 16 ? 1 : Bytes.digits(whole) + (style >> 4));
        if (decimals > 0) {
            out.add('.');
            out.addNumber(shifted(size - whole * POWERS[scale], scale - decimals), decimals);
        }
    }

    /** Drops so many last digits. Dividing by a constant is several times as quick. */
    private static long shifted(long number, int digits) {
        return digits == 0 ? number : digits == 2 ? number / 100 : number / POWERS[digits];
    }
}
