package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.batch.Batch;
import java.io.IOException;
import java.util.Arrays;

/** Shows tests what an indexed group stores, which may differ from what its comments are read as today. */
public final class StoredColumns {
    private StoredColumns() {}

    public static String clocksAndEvaluations(Batch batch, int game) throws IOException {
        var indexed = (IndexedBatch) batch;
        return Arrays.toString(indexed.storedClocks(game)) + Arrays.toString(indexed.storedEvaluations(game));
    }
}
