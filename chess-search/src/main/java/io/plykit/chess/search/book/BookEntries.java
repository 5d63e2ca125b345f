package io.plykit.chess.search.book;

import io.plykit.chess.search.spill.KeyBuckets;
import io.plykit.chess.search.spill.KeySums;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds up the moves of one bucket of positions, and makes their part of the book. An entry is big-endian:
 *
 * <pre>
 * key, 8 bytes | move, 2 | weight, 2 | what an engine has learned, 4, which is zero
 * </pre>
 */
final class BookEntries {
    static final int BYTES = 16;

    private static final int LARGEST_WEIGHT = 0xFFFF;

    /** A move's sum has its games above its points, so the sums of enough games are the large ones. */
    private static final int GAMES_SHIFT = 32;

    /** In the order of the file: by key, and then the best move first. */
    private record Entry(long key, int move, long points) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            if (key != other.key) {
                return Long.compareUnsigned(key, other.key);
            }
            return points != other.points ? Long.compare(other.points, points) : move - other.move;
        }
    }

    private BookEntries() {}

    static byte[] of(KeyBuckets.Bucket bucket, int fewestGames) throws IOException {
        var sums = new KeySums(bucket.size());
        bucket.forEach((key, value) -> sums.add(
                key, PlayedMoves.move(value), PlayedMoves.games(value) << GAMES_SHIFT | PlayedMoves.points(value)));
        var entries = new ArrayList<Entry>();
        sums.forEachFrom((long) fewestGames << GAMES_SHIFT, (key, move, sum) -> {
            // The format leaves out a move that never scored, and old readers fail on a weight of zero.
            if ((int) sum != 0) {
                entries.add(new Entry(key, move, Integer.toUnsignedLong((int) sum)));
            }
        });
        entries.sort(null);
        return bytesOf(entries);
    }

    private static byte[] bytesOf(List<Entry> entries) {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES * entries.size());
        Entry best = null;
        for (Entry entry : entries) {
            best = best == null || best.key != entry.key ? entry : best;
            long weight = best.points <= LARGEST_WEIGHT
                    ? entry.points
                    : Math.max(1, entry.points * LARGEST_WEIGHT / best.points);
            bytes.putLong(entry.key)
                    .putShort((short) entry.move)
                    .putShort((short) weight)
                    .putInt(0);
        }
        return bytes.array();
    }
}
