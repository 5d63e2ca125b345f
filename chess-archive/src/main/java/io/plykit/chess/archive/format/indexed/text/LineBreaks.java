package io.plykit.chess.archive.format.indexed.text;

import io.plykit.chess.archive.format.indexed.columns.Column;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.text.Bytes;
import java.io.IOException;
import java.util.List;

/**
 * Where the lines of each game's movetext were broken. Templates hold a space for each break, so that they repeat. Only
 * the stretch from the movetext's first word to its last has breaks.
 *
 * <p>A game's style is {@code 4 * width + form}, where the form is one of {@link #FORMS}. Width 0 means no breaks. With
 * width 1 they are listed in a second stream: their count, and each line's length. With any other, each line takes as
 * many words as fit.
 */
final class LineBreaks {
    static final List<String> FORMS = List.of("\n", "\r\n", " \n", " \r\n");
    static final int UNBROKEN = 0;
    static final int LISTED = 1;

    private static final int[] NO_LENGTHS = {};

    private final Columns columns;
    private final int[] styles;
    private final int[][] lineLengths;

    LineBreaks(Columns columns) throws IOException {
        this.columns = columns;
        styles = new int[columns.games()];
        lineLengths = new int[styles.length][];
        StreamReader stored = columns.reader(Column.LAYOUT, 2);
        StreamReader lengths = columns.reader(Column.LAYOUT, 3);
        int linesLeft = columns.textLength();
        for (int game = 0; game < styles.length; game++) {
            styles[game] = stored.numberUpTo(4 * columns.textLength() + 7);
            lineLengths[game] = styles[game] >> 2 == LISTED ? new int[lengths.numberUpTo(linesLeft)] : NO_LENGTHS;
            linesLeft -= lineLengths[game].length;
            for (int line = 0; line < lineLengths[game].length; line++) {
                lineLengths[game][line] = lengths.numberUpTo(columns.textLength());
            }
        }
    }

    static boolean isSpace(byte c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t';
    }

    static int wordsStart(byte[] text, int from, int to) {
        int at = from;
        while (at < to && isSpace(text[at])) {
            at++;
        }
        return at;
    }

    static int wordsEnd(byte[] text, int wordsStart, int to) {
        int at = to;
        while (at > wordsStart && isSpace(text[at - 1])) {
            at--;
        }
        return at;
    }

    boolean hasBreaks(int game) {
        return styles[game] >> 2 != UNBROKEN;
    }

    /** Copies a game's movetext, and puts its breaks back. */
    void restore(int game, Bytes flat, Bytes out) throws IOException {
        byte[] text = flat.array;
        int width = styles[game] >> 2;
        String form = FORMS.get(styles[game] & 3);
        int start = wordsStart(text, 0, flat.length);
        int end = wordsEnd(text, start, flat.length);
        int copied = 0;
        for (int line = 0; width == LISTED ? line < lineLengths[game].length : end - start > width; line++) {
            int space = start + (width == LISTED ? lineLengths[game][line] : width);
            while (width != LISTED && space > start && text[space] != ' ') {
                space--;
            }
            if (space >= end || text[space] != ' ') {
                throw columns.damaged("a line is broken where there is no space");
            }
            out.add(text, copied, space);
            out.add(form);
            start = space + 1;
            copied = start;
        }
        out.add(text, copied, flat.length);
    }
}
