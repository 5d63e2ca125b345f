package io.plykit.chess.search.scan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import java.io.IOException;

/**
 * Where a scan's workers get their batches. A caller that searches the same sources often may keep some, with the
 * columns that they have decoded. Sources are counted from 0, and any worker may call either method.
 */
public interface Batches {
    /** Reads every split anew. */
    Batches FRESH = (source, split) -> split.read();

    /** A split's batch, which no other thread is using. */
    Batch take(int source, Split split) throws IOException;

    /** The worker is done with this batch. One whose job failed is not put back. */
    default void putBack(int source, Batch batch) {}
}
