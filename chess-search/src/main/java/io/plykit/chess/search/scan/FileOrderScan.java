package io.plykit.chess.search.scan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.duplicates.Fingerprints;
import io.plykit.chess.search.duplicates.SeenGames;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.plan.IndexPlan;
import io.plykit.chess.search.plan.Plan;
import io.plykit.chess.search.scan.SplitReading.BatchJob;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Gives the matches in file order. A worker selects a batch's matches, waits for the earlier batches if duplicates, a
 * limit or a slice make them matter, and then does the caller's work on them.
 */
public final class FileOrderScan<R> implements Closeable {
    /** What became of one batch. There is no result if none of its matches is in the slice. */
    record Done<R>(@Nullable R result, long matches, Diagnostics diagnostics) {}

    private final Scan scan;
    private final Plan plan;
    private final Diagnostics diagnostics;
    private final Scan.Work<R> work;
    private final @Nullable SeenGames seen;
    private final long limit;
    private final Slice slice;
    private final SplitReading<Done<R>> reading;
    private ThreadOrder nextInOrder = ThreadOrder.first();

    /** The matches of the batches that have taken their step in order, and of those that the caller has been given. */
    private final AtomicLong kept = new AtomicLong();

    private long delivered;

    private @Nullable IndexPlan indexPlan;
    private @Nullable PossibleCopies possibleCopies;

    /** The matches of the present file, if its index finds them before its blocks are read. */
    private @Nullable KnownMatches known;

    /** How many of those lie outside the slice, and are not yet counted in any job. */
    private long passedOver;

    /** The number of the game with which the limit was reached. */
    private volatile long lastGame = Long.MAX_VALUE;

    FileOrderScan(Scan scan, Plan plan, boolean isUnique, long limit, Slice slice, Scan.Work<R> work) {
        this.scan = scan;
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
        endKnownMatches();
        return null;
    }

    private void endKnownMatches() throws IOException {
        try (KnownMatches ended = known) {
            known = null;
            delivered += passedOver;
            passedOver = 0;
            if (ended != null) {
                ended.addNotesTo(diagnostics, lastGame);
            }
        }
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
        try (reading) {
            if (known != null) {
                known.close();
            }
        }
    }

    /** Whether no batch's matches depend on those before it. */
    private boolean isInAnyOrder() {
        return seen == null && limit == SortAndLimit.ALL && (slice.isAll() || slice.end() == 0);
    }

    private final class Jobs implements SplitReading.Jobs<Done<R>> {
        @Override
        public boolean wants(SearchedFile file, long firstGame) {
            return kept.get() < limit && plan.mayMatch(file.name().name(), firstGame, Long.MAX_VALUE);
        }

        @Override
        public long firstWanted(SearchedFile file) {
            return plan.firstGame(file.name().name());
        }

        @Override
        public SplitReading.@Nullable Results<Done<R>> begin(SearchedFile file) throws IOException {
            ArchiveIndex index = scan.indexOf(file);
            if (index == null) {
                return null;
            }
            indexPlan = indexPlan == null ? new IndexPlan(plan) : indexPlan;
            SegmentWork<R> onSegments = work instanceof SegmentWork<R> able && slice.isAll() ? able : null;
            if (isInAnyOrder() && (onSegments != null || slice.end() == 0)) {
                return new IndexResults<>(new IndexReading<>(scan, file, index, indexPlan, onSegments));
            }
            known = new KnownMatches(new IndexReading<>(scan, file, index, indexPlan, null));
            return null;
        }

        @Override
        public void endFile() throws IOException {
            endKnownMatches();
        }

        @Override
        public @Nullable BatchJob<Done<R>> jobFor(SearchedFile file, Split split) throws IOException {
            if (!plan.mayMatch(file.name().name(), split.gamesBefore() + 1, split.gamesBefore() + split.games())) {
                return null;
            } else if (known != null) {
                BitSet games = known.in(split);
                return games == null
                        ? null
                        : seen == null ? fetch(file, split, games) : withoutCopies(file, split, games);
            } else if (isInAnyOrder()) {
                return batch -> {
                    Matches found = select(file, batch, batch.size());
                    R result = found.size() == 0 || slice.end() == 0 ? null : work.apply(found);
                    return new Done<>(result, found.size(), found.diagnostics());
                };
            }
            return new InOrder(file, null, null);
        }

        /** The job on those of a split's known matches that lie in the slice, if any do. */
        private @Nullable BatchJob<Done<R>> fetch(SearchedFile file, Split split, BitSet games) {
            int count = (int) Math.min(games.cardinality(), limit - kept.get());
            int start = slice.startAmong(count, kept.get());
            int end = slice.endAmong(count, kept.get());
            kept.addAndGet(count);
            passedOver += count;
            if (kept.get() == limit) {
                lastGame = split.gamesBefore() + nth(games, count - 1) + 1;
            }
            if (start >= end) {
                return null;
            }
            games.clear(nth(games, end - 1) + 1, split.games());
            games.clear(0, nth(games, start));
            long counted = passedOver;
            passedOver = 0;
            return batch -> {
                Matches found = plan.locate(batch, games, diagnostics.forBatchOf(file.name()));
                return new Done<>(work.apply(found), counted, found.diagnostics());
            };
        }

        private static int nth(BitSet games, int before) {
            int game = games.nextSetBit(0);
            for (int passed = 0; passed < before; passed++) {
                game = games.nextSetBit(game + 1);
            }
            return game;
        }

        private BatchJob<Done<R>> withoutCopies(SearchedFile file, Split split, BitSet games) throws IOException {
            possibleCopies = possibleCopies == null ? new PossibleCopies(scan) : possibleCopies;
            return new InOrder(file, games, possibleCopies.among(games, split));
        }
    }

    private Matches select(SearchedFile file, Batch batch, int firstGames) throws IOException {
        return plan.select(batch, firstGames, diagnostics.forBatchOf(file.name()));
    }

    /** The job on a batch whose matches depend on the earlier ones. */
    private final class InOrder implements BatchJob<Done<R>> {
        private final SearchedFile file;
        private final ThreadOrder order;

        // If the index has found the matches: those, and which of them may have copies.
        private final @Nullable BitSet games;
        private final @Nullable BitSet compared;

        InOrder(SearchedFile file, @Nullable BitSet games, @Nullable BitSet compared) {
            this.file = file;
            this.games = games;
            this.compared = compared;
            order = nextInOrder;
            nextInOrder = nextInOrder.next();
        }

        @Override
        public Done<R> run(Batch batch) throws IOException {
            Matches found = games == null
                    ? select(file, batch, batch.size())
                    : plan.locate(batch, games, diagnostics.forBatchOf(file.name()));
            Fingerprints fingerprints = seen == null ? null : Fingerprints.of(found, compared, plan.charset());
            if (!order.awaitEarlier()) {
                return new Done<>(null, 0, found.diagnostics());
            }
            Matches unique = found;
            int duplicates = 0;
            long annotated = 0;
            if (seen != null && fingerprints != null) {
                annotated = -seen.keptForAnnotations();
                unique = new Matches(batch, found.diagnostics());
                for (int match = 0; match < found.size() && kept.get() + unique.size() < limit; match++) {
                    if (fingerprints.addTo(seen, match)) {
                        unique.add(found.game(match), found.place(match));
                    } else {
                        duplicates++;
                    }
                }
                annotated += seen.keptForAnnotations();
            }
            int count = (int) Math.min(unique.size(), limit - kept.get());
            // The notes must end with the last game kept, and not wherever this format's batch happens to end.
            Diagnostics ofBatch = found.diagnostics();
            if (kept.get() + count == limit) {
                lastGame = unique.number(count - 1);
                ofBatch = games != null
                        ? ofBatch
                        : select(file, batch, unique.game(count - 1) + 1).diagnostics();
            }
            ofBatch.noteDuplicates(duplicates, annotated);
            Matches inSlice =
                    unique.slice(slice.startAmong(count, kept.get()), slice.endAmong(count, kept.get()), ofBatch);
            kept.addAndGet(count);
            order.finish(kept.get() < limit);
            return new Done<>(inSlice.size() == 0 ? null : work.apply(inSlice), count, ofBatch);
        }

        @Override
        public void end() {
            order.finish(false);
        }
    }
}
