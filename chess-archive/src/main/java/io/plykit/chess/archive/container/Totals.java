package io.plykit.chess.archive.container;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.format.BlockFormat;
import java.io.IOException;
import java.util.Arrays;

/** Counts over some blocks, in the order in which a trailer stores them. It is immutable. */
public final class Totals {
    public static final int BLOCKS = 0;
    public static final int GAMES = 1;
    public static final int PLIES = 2;
    public static final int UNREADABLE = 3;
    public static final int BYTES = 4;
    static final int LINES = 5;

    /** From here on, the bytes in each stream of the payloads. */
    private static final int STREAMS = 6;

    static final int COUNT = STREAMS + BlockFormat.STREAMS;
    static final Totals NONE = new Totals(new long[COUNT]);

    private final long[] counts;

    Totals(long[] counts) {
        this.counts = counts;
    }

    static Totals ofPlies(long plies, long unreadableGames) {
        long[] counts = new long[COUNT];
        counts[PLIES] = plies;
        counts[UNREADABLE] = unreadableGames;
        return new Totals(counts);
    }

    /** Counts a block's plies and unreadable games, which its header does not have. */
    static Totals ofPlies(Batch batch) throws IOException {
        long plies = 0;
        long unreadable = 0;
        for (int game = 0; game < batch.size(); game++) {
            if (batch.isReadable(game)) {
                plies += batch.plies(game);
            } else {
                unreadable++;
            }
        }
        return ofPlies(plies, unreadable);
    }

    public long get(int count) {
        return counts[count];
    }

    /** The bytes in one stream, by its place in a payload. */
    public long inStream(int stream) {
        return counts[STREAMS + stream];
    }

    public long inStreams() {
        return Arrays.stream(counts, STREAMS, COUNT).sum();
    }

    Totals plus(Totals other) {
        long[] sums = new long[COUNT];
        Arrays.setAll(sums, i -> counts[i] + other.counts[i]);
        return new Totals(sums);
    }
}
