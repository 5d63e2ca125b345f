package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.codec.model.ModelFile;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The shipped model of the indexed level: a tree of openings, and the odds of each {@linkplain MoveChoices choice}.
 * Odds are shares of {@link #SLOTS} slots. Each option owns a run of them, packed as {@code first << 16 | count}.
 */
public final class MoveModel {
    public static final int SLOT_BITS = 10;
    public static final int SLOTS = 1 << SLOT_BITS;

    private static final List<byte[]> SECTIONS = ModelFile.read(MoveModel.class.getResourceAsStream("indexed-1.model"));

    public static final OpeningTree OPENINGS = new OpeningTree(SECTIONS.get(0), SECTIONS.get(1));

    /** Slots are looked up in rows of 2 to this power, which keeps the table small enough for a processor's cache. */
    private static final int ROW_BITS = 3;

    private static final int ROWS = SLOTS >> ROW_BITS;

    /** By context and choice, 64 to a context: the choice's first slot. After the last choice comes {@link #SLOTS}. */
    private static final char[] FIRST_SLOTS = new char[MoveChoices.CONTEXTS << 6];

    /** By context and row: the choice that owns the row's first slot. */
    private static final byte[] FIRST_CHOICES = new byte[MoveChoices.CONTEXTS * ROWS];

    /** By the number of equally likely options, up to 64, and the option. */
    static final int[] EVEN_RUNS = new int[65 << 6];

    static {
        char[] counts = new char[MoveChoices.CONTEXTS * MoveChoices.COUNT];
        ByteBuffer.wrap(SECTIONS.get(2)).asCharBuffer().get(counts);
        for (int context = 0; context < MoveChoices.CONTEXTS; context++) {
            addContext(context, counts);
        }
        for (int options = 1; options <= 64; options++) {
            for (int option = 0; option < options; option++) {
                int first = (option * SLOTS + options - 1) / options;
                int end = ((option + 1) * SLOTS + options - 1) / options;
                EVEN_RUNS[options << 6 | option] = first << 16 | (end - first);
            }
        }
    }

    private MoveModel() {}

    private static void addContext(int context, char[] counts) {
        int end = 0;
        int row = 0;
        for (int choice = 0; choice < MoveChoices.COUNT; choice++) {
            end += counts[context * MoveChoices.COUNT + choice];
            FIRST_SLOTS[(context << 6) + choice + 1] = (char) end;
            for (; row << ROW_BITS < end; row++) {
                FIRST_CHOICES[context * ROWS + row] = (byte) choice;
            }
        }
    }

    /** The choice that owns a slot. */
    static int choiceAt(int context, int slot) {
        int choice = FIRST_CHOICES[context * ROWS + (slot >> ROW_BITS)];
        // The first step has no branch, and is mostly enough.
        choice += (FIRST_SLOTS[(context << 6) + choice + 1] - 1 - slot) >>> 31;
        while (slot >= FIRST_SLOTS[(context << 6) + choice + 1]) {
            choice++;
        }
        return choice;
    }

    /** The slots that a choice owns. One with none has to be spelled out. */
    static int run(int context, int choice) {
        int first = FIRST_SLOTS[(context << 6) + choice];
        return first << 16 | (FIRST_SLOTS[(context << 6) + choice + 1] - first);
    }

    static int first(int run) {
        return run >>> 16;
    }

    static int count(int run) {
        return run & 0xFFFF;
    }
}
