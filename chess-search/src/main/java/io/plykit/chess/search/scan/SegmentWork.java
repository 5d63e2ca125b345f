package io.plykit.chess.search.scan;

import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.SegmentBatch;
import java.io.IOException;
import java.util.BitSet;

/**
 * Work whose result is small, and that the index has all the facts for. It is then given all the matches of a segment at
 * once, and no block is read for it.
 */
public interface SegmentWork<R> extends Scan.Work<R> {
    /** There is at least one game. Where the position filters hold in each has not been looked for. */
    R apply(SegmentBatch batch, BitSet games, Diagnostics diagnostics) throws IOException;

    /** The same work, given such matches. Their places are all {@code Place.NONE}. */
    static <R> SegmentWork<R> withoutPlaces(Scan.Work<R> work) {
        return new SegmentWork<>() {
            @Override
            public R apply(Matches matches) throws IOException {
                return work.apply(matches);
            }

            @Override
            public R apply(SegmentBatch batch, BitSet games, Diagnostics diagnostics) throws IOException {
                var matches = new Matches(batch, diagnostics);
                matches.addAll(games);
                return work.apply(matches);
            }
        };
    }
}
