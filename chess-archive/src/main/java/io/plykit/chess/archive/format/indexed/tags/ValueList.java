package io.plykit.chess.archive.format.indexed.tags;

import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.columns.StreamReader;
import io.plykit.chess.archive.text.Bytes;
import java.io.IOException;
import java.util.Arrays;

/**
 * The different values of a tag in one group. Each has two numbers in the stream of lengths: how many bytes at its start
 * are those of the value before it, and how many more it takes from the stream of text. A first number of 1 says
 * instead that it starts with the next {@link PackedPlacement}.
 */
final class ValueList {
    static final int STARTS_WITH_BOARD = 1;

    final byte[] bytes;
    final int count;

    /** Where each value starts, and then where the last ends. */
    final int[] starts;

    ValueList(Columns columns, int tag) throws IOException {
        StreamReader lengths = columns.tagReader(tag, 3);
        StreamReader text = columns.tagReader(tag, 4);
        StreamReader boards = columns.tagReader(tag, 5);
        var values = new Bytes(1 << 12, columns.textLength() + PackedPlacement.LONGEST);
        int[] ends = new int[256];
        int read = 0;
        for (int previous = 0; !lengths.isAtEnd(); previous = ends[read - 1]) {
            int prefix = lengths.numberUpTo(Math.max(values.length - previous, STARTS_WITH_BOARD));
            int rest = lengths.numberUpTo(columns.textLength());
            if (values.length + prefix + rest > columns.textLength() || read == 2 * columns.games()) {
                throw columns.damaged("a tag has more values than its games");
            } else if (prefix == STARTS_WITH_BOARD) {
                values.reserve(PackedPlacement.LONGEST + rest);
                PackedPlacement.read(boards, values);
            } else {
                values.reserve(prefix + rest);
                values.add(values.array, previous, previous + prefix);
            }
            text.copyTo(values.array, values.length, rest);
            values.length += rest;
            if (++read == ends.length) {
                ends = Arrays.copyOf(ends, 4 * read);
            }
            ends[read] = values.length;
        }
        bytes = values.array;
        count = read;
        starts = ends;
    }
}
