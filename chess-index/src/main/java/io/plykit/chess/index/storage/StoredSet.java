package io.plykit.chess.index.storage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A set of a segment's games, where it is stored. A set that is as long as a bitmap of all the games is that bitmap. Any
 * shorter one lists the games in order, each by how many were passed over since the one before:
 *
 * <pre>
 * 0 to 239        so many
 * 240 to 253, b   240 + 256 * (the first byte - 240) + b
 * 255, two bytes  so many
 * </pre>
 *
 * A list that starts with 254 has four bits for each gap instead, the low ones first, where 15 passes over 15 games and
 * names none. So a list takes half a byte to a byte for each game, where RoaringBitmap's arrays take two. In memory a set
 * is the words of a bitmap.
 */
public record StoredSet(CheckedBytes bytes, int start, int length, int games) {
    private static final int FIRST_MEDIUM = 240;
    private static final int IN_NIBBLES = 254;
    private static final int LONG = 255;
    private static final int SKIP = 15;

    /** More games than this are looked up in a list by way of a bitmap. */
    private static final int MOST_SEARCHED = 50;

    private static final int MOST_MEDIUM = FIRST_MEDIUM + 256 * (IN_NIBBLES - FIRST_MEDIUM) - 1;

    /** How many words a bitmap of so many games has. */
    public static int words(int games) {
        return (games + Long.SIZE - 1) / Long.SIZE;
    }

    /** Writes the set of some ascending games, out of so many. */
    public static void write(char[] members, int from, int to, int games, ByteSink out) {
        int length = 0;
        int nibbles = 0;
        for (int i = from, next = 0; i < to; next = members[i++] + 1) {
            int gap = members[i] - next;
            length += gap < FIRST_MEDIUM ? 1 : gap <= MOST_MEDIUM ? 2 : 3;
            nibbles += 1 + gap / SKIP;
        }
        if (length >= Long.BYTES * words(games)) {
            long[] words = new long[words(games)];
            for (int i = from; i < to; i++) {
                words[members[i] >> 6] |= 1L << members[i];
            }
            writeBitmap(words, out);
        } else if (2 + nibbles / 2 < length - length / 10) {
            writeNibbles(members, from, to, nibbles, out);
        } else {
            for (int i = from, next = 0; i < to; next = members[i++] + 1) {
                writeGap(members[i] - next, out);
            }
        }
    }

    private static void writeNibbles(char[] members, int from, int to, int nibbles, ByteSink out) {
        byte[] packed = new byte[(nibbles + 1) / 2];
        Arrays.fill(packed, (byte) (SKIP << 4 | SKIP));
        for (int i = from, next = 0, at = 0; i < to; next = members[i++] + 1, at++) {
            int gap = members[i] - next;
            at += gap / SKIP;
            packed[at / 2] ^= (byte) ((SKIP ^ (gap % SKIP)) << (4 * (at % 2)));
        }
        out.addByte(IN_NIBBLES);
        out.addBytes(packed, 0, packed.length);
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
            return membersOf(toBitSet());
        }
        byte[] list = bytes.copy(start, length);
        return length > 0 && list[0] == (byte) IN_NIBBLES ? readNibbles(list) : readGaps(list);
    }

    public static char[] membersOf(BitSet games) {
        char[] members = new char[games.cardinality()];
        for (int i = 0, game = -1; i < members.length; i++) {
            game = games.nextSetBit(game + 1);
            members[i] = (char) game;
        }
        return members;
    }

    private char[] readGaps(byte[] list) {
        char[] members = new char[list.length];
        int count = 0;
        int game = -1;
        for (int at = 0; at < list.length; ) {
            int gap = list[at++] & 255;
            if (gap == LONG) {
                gap = (list[at] & 255) | (list[at + 1] & 255) << 8;
                at += 2;
            } else if (gap >= FIRST_MEDIUM) {
                gap = FIRST_MEDIUM + ((gap - FIRST_MEDIUM) << 8) + (list[at++] & 255);
            }
            game += gap + 1;
            members[count++] = (char) game;
        }
        requireWithin(game);
        return count == members.length ? members : Arrays.copyOf(members, count);
    }

    private char[] readNibbles(byte[] list) {
        char[] members = new char[2 * list.length];
        int count = 0;
        int game = -1;
        for (int at = 1; at < list.length; at++) {
            int gap = list[at] & SKIP;
            int namesAGame = (gap - SKIP) >>> 31;
            game += gap + namesAGame;
            members[count] = (char) game;
            count += namesAGame;
            gap = list[at] >> 4 & SKIP;
            namesAGame = (gap - SKIP) >>> 31;
            game += gap + namesAGame;
            members[count] = (char) game;
            count += namesAGame;
        }
        // The last byte may end with a skip that only fills it.
        requireWithin(list[list.length - 1] >> 4 == -1 ? game - SKIP : game);
        return Arrays.copyOf(members, count);
    }

    private void requireWithin(int game) {
        if (game >= games) {
            throw new DamagedIndexException("a set has a game that its segment lacks");
        }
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

    /**
     * Keeps those of so many games that are in each of some bitmaps of one segment, at the array's start, and returns how
     * many they are.
     */
    public static int retainInBitmaps(List<StoredSet> bitmaps, char[] games, int count) {
        // The bytes are fetched before any is looked at, so that the processor waits for many at once.
        byte[] common = new byte[count];
        Arrays.fill(common, (byte) -1);
        for (int i = 0; i < bitmaps.size(); i++) {
            StoredSet bitmap = bitmaps.get(i);
            bitmap.bytes.andBytesOfBitmap(bitmap.start, bitmap.length, games, common);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            char game = games[i];
            games[kept] = game;
            kept += common[i] >> (game & 7) & 1;
        }
        return kept;
    }

    /** Likewise, for this set, which is best a list. */
    public int retainInList(char[] others, int count) {
        char[] members = members();
        long[] words = new long[count > MOST_SEARCHED ? words(games) : 0];
        for (int i = 0; words.length > 0 && i < members.length; i++) {
            words[members[i] >> 6] |= 1L << members[i];
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            char game = others[i];
            others[kept] = game;
            kept += words.length > 0
                    ? (int) (words[game >> 6] >>> game & 1)
                    : ~Arrays.binarySearch(members, game) >>> 31;
        }
        return kept;
    }
}
