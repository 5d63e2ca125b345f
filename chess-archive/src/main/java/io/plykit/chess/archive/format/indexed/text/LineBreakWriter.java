package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.format.indexed.columns.StreamWriter;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.pgn.syntax.LineEnds;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Takes the line breaks out of each game's movetext, and writes down where they were as {@link LineBreaks} says. */
final class LineBreakWriter {
    final StreamWriter styles = new StreamWriter();
    final StreamWriter lineLengths = new StreamWriter();

    private final Bytes flat = new Bytes(1 << 12, Integer.MAX_VALUE / 2);

    /** Where the space for each break is in {@link #flat}. */
    private int[] breaks = new int[64];

    private int count;
    private int form;
    private int width;
    private int wordsEnd;
    /** Whether the last game is the first with its style of line breaks. */
    boolean hasNewStyle;

    private final Set<Long> knownStyles = new HashSet<>();

    // For flatPlace: how far the text is ahead of the flat text so far, and how many breaks have been passed.
    private int shift;
    private int passed;

    /** Returns the movetext with a space for each break. All of a game's breaks have the form of its first. */
    Bytes flatten(byte[] text, int from, int to) {
        int start = LineBreaks.wordsStart(text, from, to);
        int end = LineBreaks.wordsEnd(text, start, to);
        flat.length = 0;
        count = 0;
        int copied = from;
        for (int at = LineEnds.next(text, start, end); at < end; at = LineEnds.next(text, at + 1, end)) {
            if (text[at] == '\n') {
                copied = addBreak(text, copied, at);
            }
        }
        flat.add(text, copied, to);
        wordsEnd = flat.length - (to - end);
        shift = from;
        passed = 0;
        addStyle(start - from);
        return flat;
    }

    /** Returns how far the text has been copied. A line feed that is not in the game's form is left to the templates. */
    private int addBreak(byte[] text, int copied, int lineFeed) {
        if (count == 0) {
            int carriageReturn = text[lineFeed - 1] == '\r' ? 1 : 0;
            form = carriageReturn + (text[lineFeed - 1 - carriageReturn] == ' ' ? 2 : 0);
        }
        String wanted = LineBreaks.FORMS.get(form);
        int start = lineFeed + 1 - wanted.length();
        if (start < copied || !Bytes.equal(wanted, text, start, lineFeed + 1)) {
            return copied;
        } else if (count == breaks.length) {
            breaks = Arrays.copyOf(breaks, 2 * count);
        }
        flat.add(text, copied, start);
        breaks[count++] = flat.length;
        flat.add(' ');
        return lineFeed + 1;
    }

    /** Keeps the width of the game before if it will do, so that a file's styles are all alike. */
    private void addStyle(int wordsStart) {
        int least = LineBreaks.LISTED + 1;
        int most = Integer.MAX_VALUE;
        int start = wordsStart;
        for (int line = 0; line < count; start = breaks[line++] + 1) {
            int nextWordEnd = breaks[line] + 1;
            while (nextWordEnd < wordsEnd && flat.array[nextWordEnd] != ' ') {
                nextWordEnd++;
            }
            least = Math.max(least, breaks[line] - start);
            most = Math.min(most, nextWordEnd - start - 1);
        }
        least = Math.max(least, wordsEnd - start);
        if (least > most) {
            useStyle(4L * LineBreaks.LISTED + form);
            listBreaks(wordsStart);
            return;
        } else if (width < least || width > most) {
            width = count == 0 ? LineBreaks.UNBROKEN : least;
        }
        useStyle(4L * width + form);
    }

    private void useStyle(long style) {
        styles.addNumber(style);
        hasNewStyle = knownStyles.add(style);
    }

    private void listBreaks(int wordsStart) {
        lineLengths.addNumber(count);
        for (int line = 0, start = wordsStart; line < count; start = breaks[line++] + 1) {
            lineLengths.addNumber(breaks[line] - start);
        }
    }

    /** Where the start of a word of the text is in the flat text. Places must be asked for in order. */
    int flatPlace(int place) {
        for (; passed < count && breaks[passed] < place - shift; passed++) {
            shift += LineBreaks.FORMS.get(form).length() - 1;
        }
        return place - shift;
    }

    /** Where the last word ends in the flat text. */
    int wordsEnd() {
        return wordsEnd;
    }
}
