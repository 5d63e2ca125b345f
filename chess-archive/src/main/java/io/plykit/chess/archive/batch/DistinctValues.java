package io.plykit.chess.archive.batch;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** Strings of bytes, each kept once, and numbered from 0 in the order in which they first came. */
public final class DistinctValues {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** No id depends on the hash, so it is seeded at random, and no file can be made to collide in it. */
    private static final long SEED = ThreadLocalRandom.current().nextLong() | 1;

    private byte[] bytes = new byte[256];
    private int[] starts = new int[17];
    private int[] hashes = new int[16];
    private int count;

    /** Each slot is an id plus one, or 0 when it is free. At most half are taken. */
    private int[] slots = new int[32];

    /** Returns the id of some bytes, and adds them if they are new. */
    public int add(byte[] text, int from, int to) {
        int hash = hash(text, from, to);
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int id = slots[slot] - 1;
            if (hashes[id] == hash && is(id, text, from, to)) {
                return id;
            }
        }
        int end = starts[count] + to - from;
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, 2 * bytes.length));
        }
        System.arraycopy(text, from, bytes, starts[count], to - from);
        hashes[count] = hash;
        starts[++count] = end;
        slots[slot] = count;
        if (count == hashes.length) {
            grow();
        }
        return count - 1;
    }

    public boolean is(int id, byte[] text, int from, int to) {
        return Arrays.equals(bytes, starts[id], starts[id + 1], text, from, to);
    }

    private void grow() {
        hashes = Arrays.copyOf(hashes, 4 * count);
        starts = Arrays.copyOf(starts, 4 * count + 1);
        slots = new int[8 * count];
        for (int id = 0; id < count; id++) {
            int slot = hashes[id] & (slots.length - 1);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = id + 1;
        }
    }

    private static int hash(byte[] text, int from, int to) {
        long hash = SEED + to - from;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            hash = mix(hash ^ (long) WORD.get(text, at));
        }
        long rest = 0;
        for (; at < to; at++) {
            rest = rest << 8 | (text[at] & 255);
        }
        return (int) mix(hash ^ rest);
    }

    private static long mix(long value) {
        return value * SEED ^ Math.multiplyHigh(value, 0x9E3779B97F4A7C15L);
    }

    public int count() {
        return count;
    }

    /** The array that holds all the values, until one more is added. */
    public byte[] bytes() {
        return bytes;
    }

    public int start(int id) {
        return starts[id];
    }

    public int end(int id) {
        return starts[id + 1];
    }
}
