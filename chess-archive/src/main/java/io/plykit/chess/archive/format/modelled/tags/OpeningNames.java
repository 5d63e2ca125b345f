package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.archive.format.modelled.context.MainLineFacts;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.codec.model.ModelFile;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The ECO codes and names that several naming systems give to openings. A game gets the name of the last position
 * on its way that the system has one for.
 *
 * <p>The first section is a hash table with linear probing. A slot is a position's {@link #check} and the offset of its
 * name in the second section, 32 bits each, and offset 0 marks an empty slot. A name is its ECO, Opening and Variation
 * tags, each ended by a line feed.
 */
public final class OpeningNames {
    /**
     * How many ways of naming openings the table has: those of Lichess today, of tournament bulletins, and of early
     * Lichess.
     */
    public static final int NAMING_SYSTEMS = 3;
    /** Only positions within this many plies of the start have names. */
    public static final int DEEPEST = MainLineFacts.OPENING_PLIES;

    public static final int SLOTS = 1 << 15;

    private final long[] slots = new long[SLOTS];
    private final byte[] names;

    private OpeningNames(List<byte[]> sections) {
        ByteBuffer.wrap(sections.get(0)).asLongBuffer().get(slots);
        names = sections.get(1);
    }

    static OpeningNames shipped() {
        return Shipped.NAMES;
    }

    public static int firstSlot(long position, int namingSystem) {
        return ((int) position + 7919 * namingSystem) & (SLOTS - 1);
    }

    public static int check(long position, int namingSystem) {
        return (int) (position >>> 32) + namingSystem;
    }

    /** Returns the offset of a game's name, or 0. */
    int find(MainLineFacts game, int namingSystem) {
        for (int ply = Math.min(game.plies, DEEPEST) - 1; ply >= 0; ply--) {
            long position = game.positions[ply];
            int slot = firstSlot(position, namingSystem);
            for (long entry = slots[slot]; entry != 0; entry = slots[slot]) {
                if ((int) (entry >>> 32) == check(position, namingSystem)) {
                    return (int) entry;
                }
                slot = (slot + 1) & (SLOTS - 1);
            }
        }
        return 0;
    }

    /** Part 0, 1 or 2 of the name at an offset. */
    String part(int offset, int part) {
        int from = offset;
        for (int skipped = 0; skipped < part; skipped++) {
            from = lineEnd(from) + 1;
        }
        return offset == 0 ? "?" : Bytes.string(names, from, lineEnd(from));
    }

    private int lineEnd(int from) {
        int i = from;
        while (names[i] != '\n') {
            i++;
        }
        return i;
    }

    private static final class Shipped {
        static final OpeningNames NAMES =
                new OpeningNames(ModelFile.read(OpeningNames.class.getResourceAsStream("openings-1.model")));
    }
}
