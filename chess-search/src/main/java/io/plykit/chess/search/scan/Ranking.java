package io.plykit.chess.search.scan;

import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.filter.FilterException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Draws the sample and sorts, from matches that come in file order. It remembers only the games that may yet be given.
 * Each game's lot in the draw follows from the seed and its place, so no format and no number of threads changes it.
 */
final class Ranking {
    /** The most games that are sorted without a limit. */
    static final int MOST_SORTED = 100_000;

    /** An entry takes some 64 bytes, and they may fill half of the heap. */
    private static final long MOST_ENTRIES = Runtime.getRuntime().maxMemory() / 128;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** A match that is still in the running. The lowest key comes first. */
    static final class Entry {
        static final Comparator<Entry> FILE_ORDER =
                (a, b) -> a.file != b.file ? Integer.compare(a.file, b.file) : Long.compare(a.number, b.number);

        final int file;
        final long number;
        final int place;

        /** Its copy in the spool, once it has one. */
        Spool.@Nullable Stored copy;

        /** Whether a later match has taken its place. */
        boolean isDropped;

        private final int sortKey;

        /** Its lot if a sample is drawn, and otherwise its sort key. */
        private final long key;

        private Entry(int file, long number, int place, int sortKey, long key) {
            this.file = file;
            this.number = number;
            this.place = place;
            this.sortKey = sortKey;
            this.key = key;
        }
    }

    private final SortAndLimit keep;
    private final Slice slice;
    private long capacity;

    /** How many of the first matches in the sorted order are passed over, and where they end. */
    private long skipped;

    private long firstKey = Long.MIN_VALUE;
    private long tiesToSkip;

    private volatile long keyToBeat = Long.MAX_VALUE;

    /** The entry that would be dropped first is at the head. */
    private final PriorityQueue<Entry> best =
            new PriorityQueue<>((a, b) -> a.key != b.key ? Long.compare(b.key, a.key) : Entry.FILE_ORDER.compare(b, a));

    Ranking(SortAndLimit keep, Slice slice) {
        this.keep = keep;
        this.slice = slice;
        this.capacity = keep.sample() != SortAndLimit.ALL ? keep.sample() : Math.min(keep.limit(), slice.end());
    }

    /** Passes over the matches before the slice, given the counts of all their keys. */
    void skipBefore(KeyCounts counts) {
        skipped = Math.min(slice.offset(), capacity);
        capacity -= skipped;
        KeyCounts.Boundary boundary = counts.boundaryAt(skipped);
        firstKey = boundary.key();
        tiesToSkip = boundary.tiesBefore();
    }

    /** How many of the best matches of any batch it may keep. With a sample or a deep slice it must see them all. */
    long mostKept() {
        return keep.sample() == SortAndLimit.ALL && skipped == 0 ? capacity : Long.MAX_VALUE;
    }

    /** A later match whose key is not below this would not be kept. Any thread may ask. */
    long keyToBeat() {
        return keyToBeat;
    }

    /** Offers the next match. Returns its entry, or null if it is out of the running already. */
    @Nullable
    Entry offer(SortKeys keys, int match) {
        int file = keys.file;
        long number = keys.numbers[match];
        long key = keep.sample() == SortAndLimit.ALL ? keys.keys[match] : lot(file, number);
        if (key < firstKey || (key == firstKey && tiesToSkip-- > 0)) {
            return null;
        } else if (best.size() == capacity) {
            if (capacity == 0 || key >= best.element().key) {
                return null;
            }
            best.remove().isDropped = true;
        } else if (best.size() == MOST_SORTED
                && keep.order() != null
                && Math.min(keep.limit(), slice.end()) == SortAndLimit.ALL) {
            throw new FilterException(
                    "sort", "has more than 100,000 games to sort; say how many to keep, as in --limit 1000");
        } else if (best.size() == MOST_ENTRIES) {
            throw new FilterException(
                    keep.order() == null ? "sample" : "sort",
                    "would keep more games than fit in memory; ask for fewer, or give Java more, as in JAVA_OPTS=-Xmx8g");
        }
        var entry = new Entry(file, number, keys.places[match], keys.keys[match], key);
        best.add(entry);
        if (best.size() == capacity) {
            keyToBeat = best.element().key;
        }
        return entry;
    }

    private long lot(int file, long number) {
        return mix(mix(mix(keep.seed()) + file) + number * GOLDEN_RATIO);
    }

    /** The finishing step of SplitMix64. The JDK's generators do not promise the same numbers in every release. */
    private static long mix(long value) {
        long mixed = value + GOLDEN_RATIO;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    Collection<Entry> inTheRunning() {
        return best;
    }

    /** The slice's games, in their final order. */
    List<Entry> chosen() {
        var entries = new ArrayList<>(best);
        entries.sort((a, b) ->
                a.sortKey != b.sortKey ? Integer.compare(a.sortKey, b.sortKey) : Entry.FILE_ORDER.compare(a, b));
        int kept = (int) Math.min(entries.size(), keep.limit() - skipped);
        return entries.subList(slice.startAmong(kept, skipped), slice.endAmong(kept, skipped));
    }
}
