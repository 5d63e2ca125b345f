package io.plykit.chess.search.duplicates;

/** Hashes of 64 bits, built up value by value. Nothing stores them. */
final class Hashes {
    static final long EMPTY = 0x243F6A8885A308D3L;

    private Hashes() {}

    static long add(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
        return mixed ^ mixed >>> 32;
    }

    static long add(long hash, byte[] text, int from, int to) {
        long sum = add(hash, to - from);
        for (int at = from; at < to; ) {
            long word = 0;
            for (int end = Math.min(to, at + Long.BYTES); at < end; at++) {
                word = word << 8 | (text[at] & 255);
            }
            sum = add(sum, word);
        }
        return sum;
    }
}
