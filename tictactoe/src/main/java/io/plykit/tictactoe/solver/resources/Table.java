package io.plykit.tictactoe.solver.resources;

/**
 * A transposition table with keys of two longs. It starts small and doubles up to its limit. A bucket holds two
 * entries, and a new one replaces whichever took less work:
 *
 * <pre>
 * | key 1 | key 2 | value | work, 0 if free |   x 2 = 64 bytes
 * </pre>
 */
public final class Table {
    public static final int ABSENT = -1;

    private static final int ENTRY = 4;
    private static final int BUCKET = 2 * ENTRY;

    private final long mostSlots;
    private long[] slots = new long[64 * BUCKET];
    private long added;

    /** The last doubling holds the old and the new array at once, and both together stay within the bytes given. */
    public Table(long bytes) {
        mostSlots = Math.min(1 << 30, bytes / Long.BYTES * 2 / 3);
    }

    /** Where the key's entry is, until the next {@link #put}, or {@link #ABSENT}. */
    public int find(long key1, long key2) {
        int at = bucket(key1, key2);
        if (holds(at, key1, key2)) {
            return at;
        }
        return holds(at + ENTRY, key1, key2) ? at + ENTRY : ABSENT;
    }

    public long value(int entry) {
        return slots[entry + 2];
    }

    public void put(long key1, long key2, long value, long work) {
        int at = find(key1, key2);
        if (at != ABSENT) {
            slots[at + 2] = value;
            slots[at + 3] += work;
            return;
        }
        if (++added > slots.length / BUCKET && 2L * slots.length <= mostSlots) {
            grow();
        }
        add(key1, key2, value, work + 1);
    }

    private void add(long key1, long key2, long value, long work) {
        int at = bucket(key1, key2);
        if (slots[at + ENTRY + 3] < slots[at + 3]) {
            at += ENTRY;
        }
        slots[at] = key1;
        slots[at + 1] = key2;
        slots[at + 2] = value;
        slots[at + 3] = work;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int at = 0; at < old.length; at += ENTRY) {
            if (old[at + 3] != 0) {
                add(old[at], old[at + 1], old[at + 2], old[at + 3]);
            }
        }
    }

    private boolean holds(int at, long key1, long key2) {
        return slots[at] == key1 && slots[at + 1] == key2 && slots[at + 3] != 0;
    }

    private int bucket(long key1, long key2) {
        return (int) mix(key1 + mix(key2)) & (slots.length - BUCKET);
    }

    /** A one-to-one scrambling, in which every bit of the result depends on every bit given. */
    public static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 31)) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 29);
    }
}
