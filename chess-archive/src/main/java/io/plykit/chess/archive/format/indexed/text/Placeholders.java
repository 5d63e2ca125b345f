package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.pgn.syntax.EightBytes;

/**
 * The bytes that have a meaning in a template, and how what they stand for is written. Any other byte stands for
 * itself. A move's template is the text from the end of the move before it to its own end, so a clock or an evaluation
 * in it belongs to that earlier move.
 */
final class Placeholders {
    static final int END = 0;

    /** The next byte, less {@link #SHIFT}, stands for itself. */
    static final int ESCAPE = 1;

    /** The number of the move that is to be played. */
    static final int NUMBER = 2;

    /** The move in standard algebraic notation, with its sign of check or mate. It ends its template. */
    static final int MOVE = 3;

    static final int MOVE_WITHOUT_SIGN = 4;

    /** As in 0:02:59 and 0:02:59.9. */
    static final int CLOCK = 5;

    /** The same, with two digits for the hours. */
    static final int PADDED_CLOCK = 6;

    /** As in -0.32, 1.5, 0.0 and #-3. */
    static final int EVALUATION = 7;

    /** The same, always with two decimals. */
    static final int PADDED_EVALUATION = 8;

    static final int RESULT = 11;

    /** The game's value in a tag's column, whose number is the next byte less {@link #SHIFT}. */
    static final int TAG = 12;

    /** What is added to the byte after an escape or a tag, so that it is never taken for a placeholder. */
    static final int SHIFT = 32;

    private static final int ALL = 0b1_1001_1111_1111;

    private Placeholders() {}

    static boolean isPlaceholder(byte b) {
        return (b & 0xF0) == 0 && (ALL >> b & 1) != 0;
    }

    /**
     * Copies bytes up to the next placeholder, eight at a time, and returns where that is. There must be one, with eight
     * more bytes after it.
     */
    static int copyLiterals(byte[] template, int from, Bytes out) {
        for (int at = from; ; ) {
            long word = EightBytes.get(template, at);
            int count = bytesBeforeControl(word);
            out.reserve(Long.BYTES);
            EightBytes.put(out.array, out.length, word);
            if (count < Long.BYTES && isPlaceholder(template[at + count])) {
                out.length += count;
                return at + count;
            }
            count = Math.min(count + 1, Long.BYTES);
            out.length += count;
            at += count;
        }
    }

    /** How many of eight bytes come before the first that is below 16, as all placeholders are. */
    private static int bytesBeforeControl(long word) {
        return Long.numberOfTrailingZeros((word - 0x1010101010101010L) & ~word & 0x8080808080808080L) >> 3;
    }

    /** Adds text that is to stand for itself. */
    static void addLiterals(Bytes template, byte[] text, int from, int to) {
        template.reserve(2 * (to - from));
        byte[] out = template.array;
        int length = template.length;
        for (int at = from; at < to; at++) {
            byte b = text[at];
            if (isPlaceholder(b)) {
                out[length++] = ESCAPE;
                b = (byte) (b + SHIFT);
            }
            out[length++] = b;
        }
        template.length = length;
    }

    static void addLiteral(Bytes template, byte b) {
        if (isPlaceholder(b)) {
            template.add(ESCAPE);
            template.add(b + SHIFT);
        } else {
            template.add(b);
        }
    }

    static void addClock(Bytes text, long millis, boolean padded) {
        text.addTime((int) (millis / 1000), padded ? 2 : 1);
        int fraction = (int) (millis % 1000);
        if (fraction != 0) {
            text.add('.');
            for (int weight = 100; fraction != 0; fraction %= weight, weight /= 10) {
                text.add('0' + fraction / weight);
            }
        }
    }

    static void addEvaluation(Bytes text, int evaluation, boolean padded) {
        int amount = Math.abs(Evaluations.amount(evaluation));
        if (Evaluations.isMate(evaluation)) {
            text.add('#');
        }
        if (Evaluations.amount(evaluation) < 0) {
            text.add('-');
        }
        if (Evaluations.isMate(evaluation)) {
            text.addNumber(amount, 1);
            return;
        }
        text.addNumber(amount / 100, 1);
        text.add('.');
        if (padded || amount % 10 != 0) {
            text.addNumber(amount % 100, 2);
        } else {
            text.addNumber(amount % 100 / 10, 1);
        }
    }
}
