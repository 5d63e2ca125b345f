package io.plykit.chess.index.segment;

import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.StoredSet;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The distinct values of one tag, or of tags that share them as White and Black do, with the games that have each. A
 * value is the bytes between a tag's quotes. Ids count from 0.
 *
 * <pre>
 * column  how many values | how many words | the words, ascending | where each value's record starts, and the last ends
 *         | the records, and then one without text for the games that lack a tag
 * word    15 bits of its hash, and below them 17 of a value's id
 * record  for each tag, two bytes: the length of its set | each tag's {@link StoredSet} | the value
 * </pre>
 */
public final class TextColumn {
    static final int ID_BITS = 17;
    static final int ID_MASK = (1 << ID_BITS) - 1;

    private final CheckedBytes bytes;
    private final int games;
    private final int tags;
    private final int valueCount;
    private final int wordCount;
    private final int words;
    private final int recordStarts;

    TextColumn(CheckedBytes bytes, int start, int games, int tags) {
        this.bytes = bytes;
        this.games = games;
        this.tags = tags;
        valueCount = bytes.getCount(start);
        wordCount = bytes.getCount(start + Integer.BYTES);
        words = start + 2 * Integer.BYTES;
        recordStarts = words + Integer.BYTES * wordCount;
    }

    public int valueCount() {
        return valueCount;
    }

    /** Adds to a set the ids of the values that have a word with this hash, and of a few others. */
    public void addValuesWithWord(int hash, BitSet ids) {
        int wanted = hash & ~ID_MASK;
        for (int at = bytes.firstHashAtLeast(words, wordCount, wanted); at < wordCount; at++) {
            int word = bytes.getInt(words + Integer.BYTES * at);
            if ((word & ~ID_MASK) != wanted) {
                return;
            }
            ids.set(word & ID_MASK);
        }
    }

    private int recordStart(int id) {
        return bytes.getInt(recordStarts + Integer.BYTES * id);
    }

    public byte[] value(int id) {
        StoredSet last = games(id, tags - 1);
        int start = last.start() + last.length();
        return bytes.copy(start, recordStart(id + 1) - start);
    }

    /** The games that have a value in one of the column's tags, which count from 0. */
    public StoredSet games(int id, int tag) {
        int record = recordStart(id);
        int start = record + Character.BYTES * tags;
        for (int earlier = 0; earlier < tag; earlier++) {
            start += bytes.getChar(record + Character.BYTES * earlier);
        }
        return new StoredSet(bytes, start, bytes.getChar(record + Character.BYTES * tag), games);
    }

    /** How many games have a value in the first tag or in the last. */
    public int gamesInAnyTag(int id) {
        char[] first = games(id, 0).members();
        int count = first.length;
        for (char game : tags == 1 ? new char[0] : games(id, tags - 1).members()) {
            count += Arrays.binarySearch(first, game) >>> 31;
        }
        return count;
    }

    public StoredSet gamesWithout(int tag) {
        return games(valueCount, tag);
    }
}
