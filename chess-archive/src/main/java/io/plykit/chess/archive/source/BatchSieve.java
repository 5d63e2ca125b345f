package io.plykit.chess.archive.source;

import io.plykit.chess.archive.GameSieve;
import io.plykit.chess.archive.batch.Batch;
import java.io.IOException;
import java.util.BitSet;

/**
 * What is behind every {@link GameSieve}. Workers examine the batches, and the writer's thread then hands over what they
 * found, in file order.
 *
 * @param <T> what the sieve needs to know of one batch's games
 */
public non-sealed interface BatchSieve<T> extends GameSieve {
    /** Runs on any thread, for several batches at once. */
    T examine(Batch batch) throws IOException;

    /** Takes note of games that the archive has already. An append calls it for them all first, under its lock. */
    void remember(T examined) throws IOException;

    /** The games of the batch, counted from 0, that go into the archive. Text that is no game always does. */
    BitSet keep(T examined) throws IOException;
}
