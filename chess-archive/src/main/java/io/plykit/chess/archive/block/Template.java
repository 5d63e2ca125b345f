package io.plykit.chess.archive.block;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.mixing.Bytes;
import io.plykit.chess.archive.mixing.Mixer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** A comment that a program wrote, with a control byte in the place of each thing that varies. */
final class Template {
    /** The time in a {@code %clk} command. */
    static final int CLOCK = 1;

    /** A decimal number, with any sign. */
    static final int FIGURE = 2;

    /** Moves in SAN with single spaces between them, from the position before or after the move. */
    static final int LINE = 3;

    // Parts of the move that the comment is on.
    static final int FROM = 4;
    static final int TO = 5;
    static final int PIECE = 6;

    /** A word that looks like a move and is none of these. */
    static final int WORD = 7;

    /** The move before the one that the comment is on, in SAN. */
    static final int PREVIOUS = 8;

    final String text;

    private final byte[] bytes;

    /** Where the slots are. */
    final int[] slots;

    /** For each {@link #FIGURE} in turn, its model. */
    final Figure[] figures;

    /** Figures after the same few bytes share a model across templates, so {@code d=} keeps its history in all. */
    Template(String text, Map<Integer, Figure> known) {
        this.text = text;
        bytes = text.getBytes(ISO_8859_1);
        slots = IntStream.range(0, bytes.length).filter(i -> isSlot(bytes[i])).toArray();
        figures = new Figure[(int) text.chars().filter(c -> c == FIGURE).count()];
        var seen = new HashMap<Integer, Integer>();
        int label = 0;
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == FIGURE) {
                int key = Mixer.hash(label, seen.merge(label, 1, Integer::sum));
                figures[count++] = known.computeIfAbsent(key & 0xFFF, Figure::new);
            }
            label = isSlot(c) ? 0 : c == '#' || c == 'M' ? label + 1 : label << 8 | c;
        }
    }

    static boolean isSlot(int c) {
        return c >= CLOCK && c <= PREVIOUS;
    }

    boolean is(Bytes other) {
        return Arrays.equals(bytes, 0, bytes.length, other.array, 0, other.length);
    }
}
