package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.format.indexed.moves.MoveWords;
import org.jspecify.annotations.Nullable;

/**
 * A template that has only a few spaces and dots, perhaps the move's number, and the move. Nearly all moves have one, so
 * the text before the move is made as one {@linkplain MoveWords word}, and not byte by byte.
 */
final class PlainTemplate {
    /** Numbers from this on take the slow way. */
    static final int NUMBERS = 1000;

    /** With three digits, this many fill a word. */
    private static final int MOST_LITERALS = 5;

    private static final int[] DIGITS = new int[NUMBERS];

    static {
        for (int number = 1; number < NUMBERS; number++) {
            DIGITS[number] = (int) MoveWords.join(DIGITS[number / 10], '0' + number % 10);
        }
    }

    private final long beforeNumber;
    private final long afterNumber;
    private final boolean numbered;

    private PlainTemplate(long beforeNumber, long afterNumber, boolean numbered) {
        this.beforeNumber = beforeNumber;
        this.afterNumber = afterNumber;
        this.numbered = numbered;
    }

    /** Returns null unless the template that starts here is plain. */
    static @Nullable PlainTemplate of(byte[] template, int start) {
        long before = 0;
        long after = 0;
        boolean numbered = false;
        for (int at = start, literals = 0; template[at] != Placeholders.MOVE; at++) {
            if (template[at] == Placeholders.NUMBER && !numbered) {
                numbered = true;
            } else if (Placeholders.isPlaceholder(template[at]) || ++literals > MOST_LITERALS) {
                return null;
            } else if (numbered) {
                after = MoveWords.join(after, template[at] & 255);
            } else {
                before = MoveWords.join(before, template[at] & 255);
            }
        }
        return new PlainTemplate(before, after, numbered);
    }

    /** The text before a move whose number is below {@link #NUMBERS}. */
    long gap(int number) {
        return numbered ? MoveWords.join(beforeNumber, MoveWords.join(DIGITS[number], afterNumber)) : beforeNumber;
    }
}
