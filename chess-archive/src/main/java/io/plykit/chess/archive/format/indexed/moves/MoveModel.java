package io.plykit.chess.archive.format.indexed.moves;

import io.plykit.chess.codec.model.ModelFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The shipped model of the indexed level: a tree of openings, and the odds of each {@linkplain MoveChoices choice}.
 * Odds are shares of {@link #SLOTS} slots. Each option owns a run of them, packed as {@code first << 16 | count}.
 */
public final class MoveModel {
    public static final int SLOT_BITS = 10;
    public static final int SLOTS = 1 << SLOT_BITS;

    private static final List<byte[]> SECTIONS = ModelFile.read(MoveModel.class.getResourceAsStream("indexed-1.model"));

    static final OpeningTree OPENINGS = new OpeningTree(SECTIONS.get(0), SECTIONS.get(1));

    /** By context and choice, 64 to a context. A choice with no slots has to be spelled out. */
    static final int[] RUNS = new int[MoveChoices.CONTEXTS << 6];

    /** By context and slot: the choice that owns the slot. */
    static final byte[] CHOICES = new byte[MoveChoices.CONTEXTS << SLOT_BITS];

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
        int first = 0;
        for (int choice = 0; choice < MoveChoices.COUNT; choice++) {
            int count = counts[context * MoveChoices.COUNT + choice];
            RUNS[context << 6 | choice] = first << 16 | count;
            int slot = context << SLOT_BITS | first;
            Arrays.fill(CHOICES, slot, slot + count, (byte) choice);
            first += count;
        }
    }

    static int first(int run) {
        return run >>> 16;
    }

    static int count(int run) {
        return run & 0xFFFF;
    }
}
