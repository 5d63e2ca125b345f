package io.plykit.tictactoe.solver.resources;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A transposition table, which threads may share. It is cut into segments, each with its own lock, which start small
 * and double up to their limit. A bucket holds two entries, and a new one replaces whichever took less work:
 *
 * <pre>
 * | key (2 longs) | work, 0 if free | value (some longs) |   x 2
 * </pre>
 */
public final class Table {
    private static final int SEGMENT_BITS = 4;
    private static final int FIRST_BUCKETS = 4;
    private static final int WORK = 2;
    private static final int VALUE = 3;

    private final int valueLongs;
    private final int entryLongs;
    private final long mostLongsInSegment;
    private final Segment[] segments = new Segment[1 << SEGMENT_BITS];

    /** While a segment doubles, its old array takes up to a thirty-second of these bytes besides. */
    public Table(long bytes, int valueLongs) {
        this.valueLongs = valueLongs;
        entryLongs = VALUE + valueLongs;
        mostLongsInSegment = Math.min(1 << 30, bytes / Long.BYTES / segments.length);
        Arrays.setAll(segments, i -> new Segment());
    }

    /** A copy of the key's value, or null. */
    public long @Nullable [] get(Key key) {
        return segment(key).get(key);
    }

    /** Stores a value, with the number of nodes that it took to find. */
    public void put(Key key, long work, long... value) {
        segment(key).put(key, work, value);
    }

    private Segment segment(Key key) {
        return segments[(int) (key.hash() >>> -SEGMENT_BITS)];
    }

    private final class Segment {
        private int buckets = FIRST_BUCKETS;
        private long[] entries = new long[2 * buckets * entryLongs];
        private long added;

        synchronized long @Nullable [] get(Key key) {
            int at = place(key);
            return holds(at, key) ? Arrays.copyOfRange(entries, at + VALUE, at + entryLongs) : null;
        }

        synchronized void put(Key key, long work, long[] value) {
            if (!holds(place(key), key) && ++added > buckets && 2L * entries.length <= mostLongsInSegment) {
                grow();
            }
            int at = place(key);
            entries[at + WORK] = work + (holds(at, key) ? entries[at + WORK] : 1);
            entries[at] = key.first();
            entries[at + 1] = key.second();
            System.arraycopy(value, 0, entries, at + VALUE, valueLongs);
        }

        private void grow() {
            long[] old = entries;
            entries = new long[2 * old.length];
            buckets *= 2;
            for (int at = 0; at < old.length; at += entryLongs) {
                if (old[at + WORK] != 0) {
                    System.arraycopy(old, at, entries, place(new Key(old[at], old[at + 1])), entryLongs);
                }
            }
        }

        /** Where the key's entry is, or else the entry that it would replace. */
        private int place(Key key) {
            int first = ((int) key.hash() & (buckets - 1)) * 2 * entryLongs;
            int second = first + entryLongs;
            if (holds(first, key)) {
                return first;
            }
            return holds(second, key) || entries[second + WORK] < entries[first + WORK] ? second : first;
        }

        private boolean holds(int at, Key key) {
            return entries[at] == key.first() && entries[at + 1] == key.second() && entries[at + WORK] != 0;
        }
    }
}
