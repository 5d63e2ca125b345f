package io.plykit.chess.search.scan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.duplicates.Fingerprints;
import io.plykit.chess.search.duplicates.SeenGames;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.plan.Plan;
import io.plykit.chess.search.scan.SplitReading.BatchJob;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Gives the matches in file order. A worker selects a batch's matches, waits for the earlier batches if duplicates, a
 * limit or a slice make them matter, and then does the caller's work on them.
 */
public final class FileOrderScan<R> implements Closeable {
    /** What became of one batch. There is no result if none of its matches is in the slice. */
    private record Done<R>(@Nullable R result, int matches, Diagnostics diagnostics) {}

    private final Plan plan;
    private final Diagnostics diagnostics;
    private final Scan.Work<R> work;
    private final @Nullable SeenGames seen;
    private final long limit;
    private final Slice slice;
    private final SplitReading<Done<R>> reading;
    private ThreadOrder nextInOrder = ThreadOrder.first();

    /** The matches of the batches that have taken their step in order, and of those that the caller has been given. */
    private long kept;

    private long delivered;

    FileOrderScan(Scan scan, Plan plan, boolean isUnique, long limit, Slice slice, Scan.Work<R> work) {
        this.plan = plan;
        this.diagnostics = scan.diagnostics;
        this.work = work;
        this.seen = isUnique ? new SeenGames() : null;
        this.limit = limit;
        this.slice = slice;
        reading = new SplitReading<>(scan, new Jobs());
    }

    /** The result of the work on the next matches, or null at the end. */
    public @Nullable R next() throws IOException {
        for (Done<R> done; delivered < limit && (done = reading.next()) != null; ) {
            diagnostics.add(done.diagnostics);
            delivered += done.matches;
            if (done.result != null) {
                return done.result;
            }
        }
        return null;
    }

    /** Hands over all the results, closes this, and returns how many matches there were, in the slice or not. */
    long forEach(Scan.Sink<R> sink) throws IOException {
        try (this) {
            for (R result = next(); result != null; result = next()) {
                sink.accept(result);
            }
            return delivered;
        }
    }

    @Override
    public void close() throws IOException {
        reading.close();
    }

    private final class Jobs implements SplitReading.Jobs<Done<R>> {
        @Override
        public boolean wants(SearchedFile file, long firstGame) {
            return plan.mayMatch(file.name().name(), firstGame, Long.MAX_VALUE);
        }

        @Override
        public @Nullable BatchJob<Done<R>> jobFor(SearchedFile file, Split split) {
            if (!plan.mayMatch(file.name().name(), split.gamesBefore() + 1, split.gamesBefore() + split.games())) {
                return null;
            } else if (seen == null && limit == SortAndLimit.ALL && (slice.isAll() || slice.end() == 0)) {
                return batch -> {
                    Matches found = select(file, batch, batch.size());
                    R result = found.size() == 0 || slice.end() == 0 ? null : work.apply(found);
                    return new Done<>(result, found.size(), found.diagnostics());
                };
            }
            var job = new InOrder(file, nextInOrder);
            nextInOrder = nextInOrder.next();
            return job;
        }
    }

    private Matches select(SearchedFile file, Batch batch, int firstGames) throws IOException {
        return plan.select(batch, firstGames, diagnostics.forBatchOf(file.name()));
    }

    /** The job on a batch whose matches depend on the earlier ones. */
    private final class InOrder implements BatchJob<Done<R>> {
        private final SearchedFile file;
        private final ThreadOrder order;

        InOrder(SearchedFile file, ThreadOrder order) {
            this.file = file;
            this.order = order;
        }

        @Override
        public Done<R> run(Batch batch) throws IOException {
            Matches found = select(file, batch, batch.size());
            Fingerprints fingerprints = seen == null ? null : Fingerprints.of(found, plan.charset());
            if (!order.awaitEarlier()) {
                return new Done<>(null, 0, found.diagnostics());
            }
            Matches unique = found;
            int duplicates = 0;
            long annotated = 0;
            if (seen != null && fingerprints != null) {
                annotated = -seen.keptForAnnotations();
                unique = new Matches(batch, found.diagnostics());
                for (int match = 0; match < found.size() && kept + unique.size() < limit; match++) {
                    if (fingerprints.addTo(seen, match)) {
                        unique.add(found.game(match), found.place(match));
                    } else {
                        duplicates++;
                    }
                }
                annotated += seen.keptForAnnotations();
            }
            int count = (int) Math.min(unique.size(), limit - kept);
            // The notes must end with the last game kept, and not wherever this format's batch happens to end.
            Diagnostics ofBatch =
                    (kept + count < limit ? found : select(file, batch, unique.game(count - 1) + 1)).diagnostics();
            ofBatch.noteDuplicates(duplicates, annotated);
            Matches inSlice = unique.slice(slice.startAmong(count, kept), slice.endAmong(count, kept), ofBatch);
            kept += count;
            order.finish(kept < limit);
            return new Done<>(inSlice.size() == 0 ? null : work.apply(inSlice), count, ofBatch);
        }

        @Override
        public void end() {
            order.finish(false);
        }
    }
}
