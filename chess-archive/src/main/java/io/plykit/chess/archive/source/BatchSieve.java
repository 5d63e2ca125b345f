package io.plykit.chess.archive.source;

import io.plykit.chess.archive.GameSieve;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.container.FramedBlock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/**
 * What is behind every {@link GameSieve}. Workers examine the batches, and the writer's thread then hands over what they
 * found, in file order.
 *
 * @param <T> what the sieve needs to know of one batch's games
 */
public non-sealed interface BatchSieve<T> extends GameSieve {
    /** Runs on any thread, for several batches at once. */
    T examine(Batch batch) throws IOException;

    /**
     * Offers the index of the archive that is appended to, with the archive's blocks.
     *
     * @return whether the sieve looks its games up there, and so need not {@link #remember} them
     */
    default boolean useIndex(Path index, List<FramedBlock> blocks) throws IOException {
        return false;
    }

    /** Takes note of games that the archive has already. An append calls it for them all first, under its lock. */
    void remember(T examined) throws IOException;

    /** The games of the batch, counted from 0, that go into the archive. Text that is no game always does. */
    BitSet keep(T examined) throws IOException;
}
