package io.plykit.tictactoe.solver.resources;

/** The 128 bits by which a {@link Table} knows a position. */
public record Key(long first, long second) {
    /** A one-to-one scrambling, in which every bit of the result depends on every bit given. Zero stays zero. */
    public static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 31)) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 29);
    }

    long hash() {
        return mix(first + mix(second));
    }
}
