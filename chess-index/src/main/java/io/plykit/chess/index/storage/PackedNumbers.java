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

    /** How many words of 64 games can be read four numbers at a time. */
    private final int wordsInFours;

    public PackedNumbers(CheckedBytes bytes, int start, int games) {
        width = bytes.getInt(start);
        if (width < 0 || width > Integer.SIZE) {
            throw new DamagedIndexException("a column is too wide");
        }
        mask = (1L << width) - 1;
        wordsInFours = width <= WIDEST_IN_FOURS || width == Character.SIZE ? games / Long.SIZE : 0;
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
            words[word] &= isQuickerWhole(word, words[word])
                    ? selectOfAll(word, table)
                    : selectOfSome(word, words[word], table);
        }
        return BitSet.valueOf(words);
    }

    /** Those of some games whose number is from {@code first} up to but not including {@code end}, which is quicker if it is past all. */
    public BitSet select(BitSet games, int first, int end) {
        long[] words = games.toLongArray();
        var lanes = new Lanes(first, end);
        for (int word = 0; word < words.length; word++) {
            if (width > 3 && word < wordsInFours && Long.bitCount(words[word]) > Long.SIZE / 6) {
                words[word] &= lanes.within(word);
                continue;
            }
            for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                int game = word << 6 | Long.numberOfTrailingZeros(rest);
                int number = get(game);
                words[word] ^= (long) (((number - first) | (end - 1 - number)) >>> 31) << game;
            }
        }
        return BitSet.valueOf(words);
    }

    /** Compares four numbers at once with the ends of a range, side by side in a long. */
    private final class Lanes {
        /** The lowest and the highest bit of each of the four numbers. */
        private final long ones = 1L | 1L << width | 1L << (2 * width) | 1L << (3 * width);

        private final long high = ones << (width - 1);

        /** Multiplying by this moves the four highest bits to the top of the long. */
        private final long gather =
                1L << (61 - width) | 1L << (62 - 2 * width) | 1L << (63 - 3 * width) | 1L << (64 - 4 * width);

        private final long firsts;
        private final long lasts;
        private final boolean hasEnd;

        Lanes(int first, int end) {
            firsts = ones * first;
            lasts = ones * (end - 1);
            hasEnd = end <= mask;
        }

        long within(int word) {
            int step = 4 * width;
            long selected = 0;
            for (int game = 0, bit = (word << 6) * width; game < Long.SIZE; game += 4, bit += step) {
                long four = bits.getLong(bit >>> 3) >>> (bit & 7);
                long inRange = atLeast(four, firsts) & (hasEnd ? atLeast(lasts, four) : -1) & high;
                selected = (selected >>> 4) | ((inRange * gather) & (0xFL << 60));
            }
            return selected;
        }

        /** In each lane's highest bit, whether one number is at least the other. No lane borrows from the next. */
        private long atLeast(long one, long other) {
            long lowBitsAtLeast = (one | high) - (other & ~high);
            return (one & ~other) | (~(one ^ other) & lowBitsAtLeast);
        }
    }

    /** Puts the numbers of some of a word's 64 games at their places in an array, whose other places it may fill too. */
    public void read(int word, long games, int[] numbers) {
        if (!isQuickerWhole(word, games)) {
            for (long rest = games; rest != 0; rest &= rest - 1) {
                int game = Long.numberOfTrailingZeros(rest);
                numbers[game] = get(word << 6 | game);
            }
            return;
        }
        int step = width;
        int low = (int) mask;
        for (int game = 0, bit = (word << 6) * step; game < Long.SIZE; game += 4, bit += 4 * step) {
            long four = bits.getLong(bit >>> 3) >>> (bit & 7);
            numbers[game] = (int) four & low;
            numbers[game + 1] = (int) (four >>> step) & low;
            numbers[game + 2] = (int) (four >>> (2 * step)) & low;
            numbers[game + 3] = (int) (four >>> (3 * step)) & low;
        }
    }

    private boolean isQuickerWhole(int word, long games) {
        return word < wordsInFours && Long.bitCount(games) > Long.SIZE / 3;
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
        int step = width;
        int low = (int) mask;
        long selected = 0;
        for (int game = 0, bit = (word << 6) * step; game < Long.SIZE; game += 4, bit += 4 * step) {
            long four = bits.getLong(bit >>> 3) >>> (bit & 7);
            long passing = table[(int) four & low]
                    | table[(int) (four >>> step) & low] << 1
                    | table[(int) (four >>> (2 * step)) & low] << 2
                    | table[(int) (four >>> (3 * step)) & low] << 3;
            selected |= passing << game;
        }
        return selected;
    }
}
