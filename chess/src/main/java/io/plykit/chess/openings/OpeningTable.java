package io.plykit.chess.openings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.bitboard.Board;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32C;

/**
 * The positions that have names. A game's opening is that of the last one which it reaches in {@link #DEEPEST} plies.
 * An opening is a code and a name, and has a number from 0. The table is no stored format: whatever keeps those numbers
 * must keep the {@link #checksum} too. It is immutable.
 *
 * <p>Its file has a line for each position, with tabs between the code, the name, the {@link Board#hash} in hexadecimal,
 * and some moves that lead there. The lines are sorted, so those of one opening are adjacent.
 */
public final class OpeningTable {
    /** In place of an opening's number: there is none. */
    public static final int NONE = -1;

    /** Only a game's start and the positions after this many plies or fewer count. */
    public static final int DEEPEST = 36;

    private static final int SLOTS = 1 << 14;
    private static final int HASH_DIGITS = 16;

    /** A hash table with linear probing, in which 0 marks a free slot. */
    private final long[] positions = new long[SLOTS];

    private final short[] openings = new short[SLOTS];
    private final List<String> codes = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final int checksum;

    private OpeningTable(byte[] file) {
        var crc = new CRC32C();
        crc.update(file);
        checksum = (int) crc.getValue();
        String text = new String(file, UTF_8);
        for (int start = 0; start < text.length(); start = text.indexOf('\n', start) + 1) {
            int codeEnd = text.indexOf('\t', start);
            int nameEnd = text.indexOf('\t', codeEnd + 1);
            long position = Long.parseUnsignedLong(text, nameEnd + 1, nameEnd + 1 + HASH_DIGITS, 16);
            add(text.substring(start, codeEnd), text.substring(codeEnd + 1, nameEnd), position);
        }
    }

    private void add(String code, String name, long position) {
        int last = size() - 1;
        if (last == NONE || !names.get(last).equals(name) || !codes.get(last).equals(code)) {
            codes.add(code);
            names.add(name);
        }
        int slot = slotOf(position);
        positions[slot] = position;
        openings[slot] = (short) (size() - 1);
    }

    /** The table in the jar, which is read on first use. */
    public static OpeningTable shipped() {
        return Shipped.TABLE;
    }

    private int slotOf(long position) {
        int slot = (int) position & (SLOTS - 1);
        while (positions[slot] != 0 && positions[slot] != position) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }

    /** The opening of this very position, or {@link #NONE}. */
    public int find(Board board) {
        int slot = slotOf(board.hash());
        return positions[slot] == 0 ? NONE : openings[slot];
    }

    /** A game's opening once it has reached a board after so many plies, given the one that it had before. */
    public int after(int openingBefore, Board board, int plies) {
        int found = plies > DEEPEST ? NONE : find(board);
        return found == NONE ? openingBefore : found;
    }

    /** How many openings there are. They are numbered by code, and then by name. */
    public int size() {
        return names.size();
    }

    public String eco(int opening) {
        return codes.get(opening);
    }

    public String name(int opening) {
        return names.get(opening);
    }

    /** Changes whenever the table does. */
    public int checksum() {
        return checksum + DEEPEST;
    }

    private static final class Shipped {
        static final OpeningTable TABLE = read();

        private static OpeningTable read() {
            try (InputStream file = OpeningTable.class.getResourceAsStream("openings.tsv")) {
                return new OpeningTable(Objects.requireNonNull(file, "openings.tsv is missing from plykit's jar")
                        .readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
