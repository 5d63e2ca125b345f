package io.plykit.chess.archive.format.indexed.notes;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Game;
import io.plykit.chess.pgn.comments.Evaluations;
import java.util.Arrays;

/**
 * The grammar of {@code [%clk 0:02:59.9]} and {@code [%eval -0.32]} by which the columns are filled. It is frozen with the
 * format, and serves only to give text back: what a comment means today is {@code CommentReader}'s to say.
 */
final class StoredCommands {
    private static final byte[] CLOCK = "[%clk".getBytes(US_ASCII);
    private static final byte[] EVALUATION = "[%eval".getBytes(US_ASCII);
    private static final long LONGEST_CLOCK = Game.MAX_CLOCK.toMillis();
    private static final int MOST_DIGITS = 6;

    private byte[] text = {};
    private int at;
    private int end;

    /** The milliseconds of the first clock in a comment, written as [[hours:]minutes:]seconds[.fraction]. */
    long clock(byte[] comment, int from, int to) {
        begin(comment, from, to);
        while (seek(CLOCK)) {
            long millis = time();
            if (millis >= 0 && closes()) {
                return millis <= LONGEST_CLOCK ? millis : NO_CLOCK;
            }
        }
        return NO_CLOCK;
    }

    /**
     * The first evaluation in a comment, packed as {@link Evaluations} says. It is written in pawns or as {@code #-3},
     * perhaps with a depth after a comma.
     */
    int evaluation(byte[] comment, int from, int to) {
        begin(comment, from, to);
        while (seek(EVALUATION)) {
            int evaluation = score();
            if (evaluation != Evaluations.NONE && (!take(',') || wholeNumber() >= 0) && closes()) {
                return evaluation;
            }
        }
        return Evaluations.NONE;
    }

    private void begin(byte[] comment, int from, int to) {
        text = comment;
        at = from;
        end = to;
    }

    /** Moves past the name of the next such command. */
    private boolean seek(byte[] name) {
        for (; at + name.length < end; at++) {
            if (text[at] == '[' && takeName(name)) {
                return true;
            }
        }
        return false;
    }

    /** Takes the start of a command, and the white space that must follow its name. */
    private boolean takeName(byte[] name) {
        boolean found = at + name.length < end
                && text[at + 2] == name[2]
                && isSpace(text[at + name.length])
                && Arrays.equals(text, at, at + name.length, name, 0, name.length);
        if (found) {
            at += name.length;
            skipSpace();
        }
        return found;
    }

    private long time() {
        long seconds = wholeNumber();
        for (int colons = 0; colons < 2 && seconds >= 0 && take(':'); colons++) {
            long next = wholeNumber();
            seconds = next < 0 ? -1 : 60 * seconds + next;
        }
        long fraction = take('.') || take(',') ? thousandths() : 0;
        return seconds < 0 || fraction < 0 ? -1 : 1000 * seconds + fraction;
    }

    private int score() {
        boolean mate = take('#');
        int sign = take('-') ? -1 : 1;
        if (sign > 0) {
            take('+');
        }
        long whole = !mate && at < end && text[at] == '.' ? 0 : wholeNumber();
        long fraction = !mate && take('.') ? thousandths() : 0;
        if (whole < 0 || fraction < 0) {
            return Evaluations.NONE;
        }
        return mate
                ? Evaluations.ofMate(sign * (int) whole)
                : Evaluations.ofCentipawns(sign * (int) (100 * whole + (fraction + 5) / 10));
    }

    /** Reads one to six digits, or returns -1. */
    private long wholeNumber() {
        int first = at;
        long number = 0;
        for (; isAtDigit(); at++) {
            number = 10 * number + text[at] - '0';
        }
        return at == first || at - first > MOST_DIGITS ? -1 : number;
    }

    /** Reads the digits after a point, of which three count, or returns -1 if there is none. */
    private long thousandths() {
        int first = at;
        long value = 0;
        for (int weight = 100; isAtDigit(); at++, weight /= 10) {
            value += (long) weight * (text[at] - '0');
        }
        return at == first ? -1 : value;
    }

    private boolean closes() {
        skipSpace();
        return take(']');
    }

    private boolean take(char wanted) {
        boolean found = at < end && text[at] == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpace() {
        while (at < end && isSpace(text[at])) {
            at++;
        }
    }

    private boolean isAtDigit() {
        return at < end && text[at] >= '0' && text[at] <= '9';
    }

    private static boolean isSpace(byte c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
