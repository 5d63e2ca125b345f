package io.plykit.chess.index.storage;

import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * An unsigned number for each game, in as few bits as the largest needs. It is checked whole when it is opened.
 *
 * <pre>
 * the width | the numbers, from the lowest bit of the first byte on | zeros, so that a long can be read at the last
 * </pre>
 */
public final class PackedNumbers {
    /** Up to this width, one long holds four numbers wherever in a byte they start. */
    private static final int WIDEST_IN_FOURS = 14;

    private final ByteBuffer bits;
    private final int width;
    private final long mask;

    public PackedNumbers(CheckedBytes bytes, int start, int games) {
        width = bytes.getInt(start);
        if (width < 0 || width > Integer.SIZE) {
            throw new DamagedIndexException("a column is too wide");
        }
        mask = (1L << width) - 1;
        bits = bytes.slice(start + Integer.BYTES, games * width / Byte.SIZE + Long.BYTES);
    }

    public static void write(int[] numbers, ByteSink out) {
        int allBits = 0;
        for (int number : numbers) {
            allBits |= number;
        }
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(allBits);
        out.addInt(width);
        long pending = 0;
        int pendingBits = 0;
        for (int number : numbers) {
            pending |= Integer.toUnsignedLong(number) << pendingBits;
            pendingBits += width;
            if (pendingBits >= Integer.SIZE) {
                out.addInt((int) pending);
                pending >>>= Integer.SIZE;
                pendingBits -= Integer.SIZE;
            }
        }
        out.addInt((int) pending);
        out.addLong(0);
    }

    public int get(int game) {
        int bit = game * width;
        return (int) (bits.getLong(bit >>> 3) >>> (bit & 7) & mask);
    }

    /** Those of some games whose number is an index at which the table has a 1. Its other entries are 0. */
    public BitSet select(BitSet games, byte[] table) {
        long[] words = games.toLongArray();
        for (int word = 0; word < words.length; word++) {
            words[word] = words[word] == -1 ? selectOfAll(word, table) : selectOfSome(word, words[word], table);
        }
        return BitSet.valueOf(words);
    }

    private long selectOfSome(int word, long games, byte[] table) {
        long selected = 0;
        for (long rest = games; rest != 0; rest &= rest - 1) {
            int game = Long.numberOfTrailingZeros(rest);
            selected |= (long) table[get(word << 6 | game)] << game;
        }
        return selected;
    }

    private long selectOfAll(int word, byte[] table) {
        if (width > WIDEST_IN_FOURS && width != Character.SIZE) {
            return selectOfSome(word, -1, table);
        }
        int step = width;
        int low = (int) mask;
        long selected = 0;
        for (int game = 0, bit = (word << 6) * step; game < Long.SIZE; game += 4, bit += 4 * step) {
            long four = bits.getLong(bit >>> 3) >>> (bit & 7);
            long passing = table[(int) four & low]
                    | table[(int) (four >>> step) & low] << 1
                    | table[(int) (four >>> 2 * step) & low] << 2
                    | table[(int) (four >>> 3 * step) & low] << 3;
            selected |= passing << game;
        }
        return selected;
    }
}
