package io.plykit.chess.search.scan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The batches of indexed files between searches, with the columns that they have decoded. Decoding those again would be
 * most of the work of each search.
 *
 * <p>A batch belongs to one thread, so it is taken out while it is used, and a second search meanwhile reads its own.
 * If there is no room for all, those that came first stay: every search reads them all in order, so a cache of the most
 * recent would never be hit.
 *
 * @param <F> what the caller knows a file by
 */
public final class KeptBatches<F> {
    /** About what a game's moves, and the tags of the usual filters, take once they are decoded. */
    private static final int BYTES_PER_GAME = 200;

    private record Place(Object file, long gamesBefore) {}

    /** Games with unusually long tags may take far more than was allowed for, and then the collector drops them. */
    private final Map<Place, SoftReference<Batch>> kept = new HashMap<>();

    private final Predicate<F> isIndexed;
    private long roomInGames;

    public KeptBatches(long heapBytes, Predicate<F> isIndexed) {
        this.isIndexed = isIndexed;
        roomInGames = heapBytes / BYTES_PER_GAME;
    }

    /** For a scan of these files, in this order. */
    public Batches of(List<F> files) {
        return new Batches() {
            @Override
            public Batch take(int source, Split split) throws IOException {
                Batch batch = takeOut(new Place(files.get(source), split.gamesBefore()));
                return batch == null ? split.read() : batch;
            }

            @Override
            public void putBack(int source, Batch batch) {
                if (isIndexed.test(files.get(source))) {
                    keep(new Place(files.get(source), batch.gamesBefore()), batch);
                }
            }
        };
    }

    private synchronized @Nullable Batch takeOut(Place place) {
        SoftReference<Batch> reference = kept.get(place);
        if (reference == null) {
            return null;
        }
        Batch batch = reference.get();
        // The empty reference holds the batch's room for it.
        reference.clear();
        return batch;
    }

    private synchronized void keep(Place place, Batch batch) {
        int neededRoom = kept.containsKey(place) ? 0 : batch.size();
        if (neededRoom <= roomInGames) {
            roomInGames -= neededRoom;
            kept.put(place, new SoftReference<>(batch));
        }
    }
}
