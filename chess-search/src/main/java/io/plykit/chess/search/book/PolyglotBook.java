package io.plykit.chess.search.book;

import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.spill.KeyBuckets;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Makes one book. The scan's workers list the first moves of their games, those are dealt into buckets by position, and
 * then workers add up one bucket each. The buckets come in the order of their keys, which is the order of the file.
 */
public final class PolyglotBook {
    /** The buckets keep this share of the heap in memory, and the rest in a file, which is quicker than collecting more. */
    private static final int SHARES_OF_HEAP = 16;

    private final int depth;
    private final int fewestGames;
    private long entries;

    public PolyglotBook(int depth, long fewestGames) {
        if (depth < 1) {
            throw new FilterException("depth", "must be at least 1 ply, as in --depth 20");
        } else if (fewestGames < 1) {
            throw new FilterException("min-games", "must be at least 1, as in --min-games 3");
        }
        this.depth = depth;
        this.fewestGames = (int) Math.min(fewestGames, Integer.MAX_VALUE);
    }

    /** Writes the book of the matches, and returns the search's notes. */
    public List<Note> write(Scan scan, Request games, OutputStream out) throws IOException {
        try (var buckets = new KeyBuckets(Runtime.getRuntime().maxMemory() / SHARES_OF_HEAP)) {
            Scan.Outcome outcome =
                    scan.run(games, matches -> new PlayedMoves(matches, depth), moves -> moves.addTo(buckets));
            buckets.forEachBucket(scan.threads(), bucket -> BookEntries.of(bucket, fewestGames), bytes -> {
                scan.checkCancelled();
                out.write(bytes);
                entries += bytes.length / BookEntries.BYTES;
            });
            return outcome.notes();
        }
    }

    /** How many moves it has written. */
    public long entries() {
        return entries;
    }
}
