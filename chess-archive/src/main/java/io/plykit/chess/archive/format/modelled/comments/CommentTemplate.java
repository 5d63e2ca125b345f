package io.plykit.chess.archive.format.modelled.comments;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.format.modelled.mixing.FixedText;
import io.plykit.chess.archive.format.modelled.mixing.Mixer;
import io.plykit.chess.archive.text.Bytes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** A comment that a program wrote, with a control byte in the place of each thing that varies. */
final class CommentTemplate {
    /** The time in a {@code %clk} command. */
    static final int CLOCK = 1;

    /** A decimal number, with any sign. */
    static final int NUMBER = 2;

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

    private static final Pattern SLOT = Pattern.compile("[\1-\10]");
    private static final Pattern NOT_SLOTS = Pattern.compile("[^\1-\10]+");

    private final byte[] bytes;

    /** The kind of each slot. */
    final byte[] slots;

    /** The text before each slot, and after the last. */
    final FixedText[] literals;

    /** For each {@link #NUMBER} in turn, its model. */
    final CommentNumber[] numberModels;

    /** Numbers after the same few bytes share a model across templates, so {@code d=} keeps its history in all. */
    CommentTemplate(String text, IntFunction<CommentNumber> known) {
        bytes = text.getBytes(ISO_8859_1);
        slots = NOT_SLOTS.matcher(text).replaceAll("").getBytes(ISO_8859_1);
        literals = Arrays.stream(SLOT.split(text, -1)).map(FixedText::new).toArray(FixedText[]::new);
        numberModels =
                new CommentNumber[(int) text.chars().filter(c -> c == NUMBER).count()];
        var seen = new HashMap<Integer, Integer>();
        int label = 0;
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == NUMBER) {
                int key = Mixer.hash(label, seen.merge(label, 1, Integer::sum));
                numberModels[count++] = known.apply(key & 0xFFF);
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
