package io.plykit.chess.index.storage;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A set of a segment's games, where it is stored. A set that is as long as a bitmap of all the games is that bitmap. Any
 * shorter one lists the games in order, each by how many were passed over since the one before:
 *
 * <pre>
 * 0 to 239        so many
 * 240 to 254, b   240 + 256 * (the first byte - 240) + b
 * 255, two bytes  so many
 * </pre>
 *
 * A list takes about one byte a game, which is half of what RoaringBitmap's arrays take. In memory a set is the words of
 * a bitmap.
 */
public record StoredSet(CheckedBytes bytes, int start, int length, int games) {
    private static final int FIRST_MEDIUM = 240;
    private static final int LONG = 255;
    private static final int MOST_MEDIUM = FIRST_MEDIUM + 256 * (LONG - FIRST_MEDIUM) - 1;

    /** How many words a bitmap of so many games has. */
    public static int words(int games) {
        return (games + Long.SIZE - 1) / Long.SIZE;
    }

    /** Writes the set of some ascending games, out of so many. */
    public static void write(char[] members, int from, int to, int games, ByteSink out) {
        int length = 0;
        for (int i = from, next = 0; i < to; next = members[i++] + 1) {
            int gap = members[i] - next;
            length += gap < FIRST_MEDIUM ? 1 : gap <= MOST_MEDIUM ? 2 : 3;
        }
        if (length >= Long.BYTES * words(games)) {
            long[] words = new long[words(games)];
            for (int i = from; i < to; i++) {
                words[members[i] >> 6] |= 1L << members[i];
            }
            writeBitmap(words, out);
            return;
        }
        for (int i = from, next = 0; i < to; next = members[i++] + 1) {
            writeGap(members[i] - next, out);
        }
    }

    /** Writes the set that a bitmap of all the games holds. */
    public static void write(long[] words, ByteSink out) {
        int count = count(words);
        if (count >= Long.BYTES * words.length) {
            writeBitmap(words, out);
            return;
        }
        char[] members = new char[count];
        for (int word = 0, i = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                members[i++] = (char) (word << 6 | Long.numberOfTrailingZeros(bits));
            }
        }
        write(members, 0, count, Long.SIZE * words.length, out);
    }

    public static int count(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    private static void writeBitmap(long[] words, ByteSink out) {
        for (long word : words) {
            out.addLong(word);
        }
    }

    private static void writeGap(int gap, ByteSink out) {
        if (gap < FIRST_MEDIUM) {
            out.addByte(gap);
        } else if (gap <= MOST_MEDIUM) {
            out.addByte(FIRST_MEDIUM + ((gap - FIRST_MEDIUM) >> 8));
            out.addByte(gap - FIRST_MEDIUM);
        } else {
            out.addByte(LONG);
            out.addChar(gap);
        }
    }

    public boolean isBitmap() {
        return length == Long.BYTES * words(games);
    }

    /** The games, in order. */
    public char[] members() {
        if (isBitmap()) {
            BitSet all = BitSet.valueOf(toWords());
            char[] members = new char[all.cardinality()];
            for (int i = 0, game = -1; i < members.length; i++) {
                game = all.nextSetBit(game + 1);
                members[i] = (char) game;
            }
            return members;
        }
        byte[] gaps = bytes.copy(start, length);
        char[] members = new char[length];
        int count = 0;
        int game = -1;
        for (int at = 0; at < gaps.length; ) {
            int gap = gaps[at++] & 255;
            if (gap == LONG) {
                gap = (gaps[at] & 255) | (gaps[at + 1] & 255) << 8;
                at += 2;
            } else if (gap >= FIRST_MEDIUM) {
                gap = FIRST_MEDIUM + ((gap - FIRST_MEDIUM) << 8) + (gaps[at++] & 255);
            }
            game += gap + 1;
            members[count++] = (char) game;
        }
        if (game >= games) {
            throw new DamagedIndexException("a set has a game that its segment lacks");
        }
        return count == members.length ? members : Arrays.copyOf(members, count);
    }

    /** Adds the games to a bitmap. */
    public void addTo(long[] words) {
        if (isBitmap()) {
            long[] stored = toWords();
            for (int word = 0; word < words.length; word++) {
                words[word] |= stored[word];
            }
        } else if (length > 0) {
            for (char game : members()) {
                words[game >> 6] |= 1L << game;
            }
        }
    }

    /** A new bitmap of the games. */
    public long[] toWords() {
        long[] words = new long[words(games)];
        if (isBitmap()) {
            bytes.slice(start, length).asLongBuffer().get(words);
            if (games > 0 && words[words.length - 1] >>> (games - 1) > 1) {
                throw new DamagedIndexException("a set has a game that its segment lacks");
            }
        } else {
            addTo(words);
        }
        return words;
    }

    public BitSet toBitSet() {
        return length == 0 ? new BitSet(0) : BitSet.valueOf(toWords());
    }

    /** One word of a set that {@link #isBitmap}. */
    public long word(int word) {
        return bytes.getLong(start + Long.BYTES * word);
    }
}
