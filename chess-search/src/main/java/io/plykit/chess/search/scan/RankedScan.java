package io.plykit.chess.search.scan;

import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.plan.Plan;
import io.plykit.chess.search.scan.Ranking.Entry;
import io.plykit.chess.search.scan.Scan.Sink;
import io.plykit.chess.search.scan.Scan.Work;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scan with a sample or a sort. A first reading ranks the matches, and a second fetches the chosen ones. They come
 * out of the files in file order, so a sort holds their results in memory if they are few, and otherwise copies the
 * games to a {@link Spool}. If a file is not cheap to read again, the games go there in the first reading.
 */
final class RankedScan {
    private static final int MOST_HELD_IN_MEMORY = 500;
    private static final int SPOOLED_BATCH_BYTES = 1 << 20;
    private static final long HEAP_PER_THREAD_FOR_COPIES = 24 << 20;

    /** A slice that starts later than this is found by counting the keys first, and not by keeping all before it. */
    private static final int LATEST_SHALLOW_START = 20_000;

    private record KeysAndCopies(SortKeys keys, List<Spool.Copy> copies) {}

    private record Done<R>(R result, Diagnostics diagnostics) {}

    private final Scan scan;
    private final Plan plan;
    private final SortAndLimit keep;
    private final boolean keepsFaults;
    private final Slice slice;
    private final Ranking ranking;

    RankedScan(Scan scan, Plan plan, Request request, Slice slice) {
        this.scan = scan;
        this.plan = plan;
        this.slice = slice;
        keep = request.keep();
        keepsFaults = request.seeksUnreadable();
        ranking = new Ranking(keep, slice);
    }

    /** Returns how many matches are kept, in the slice or not. */
    <R> long run(boolean resultsAreSmall, Work<R> work, Sink<R> sink) throws IOException {
        if (slice.end() == 0) {
            scan.expectReadings(1);
            return firstReading(scan, Slice.NONE, Matches::size, size -> {});
        } else if (slice.offset() > LATEST_SHALLOW_START && keep.sample() == SortAndLimit.ALL && scan.canReadAgain()) {
            scan.expectReadings(1);
            ranking.skipBefore(countKeys());
        }
        scan.expectReadings(scan.isCheapToReadAgain() ? 2 : 1);
        if (!scan.isCheapToReadAgain()) {
            return runInOneReading(work, sink);
        }
        long count =
                firstReading(scan, Slice.ALL, new BestOfSegment(keep.order(), ranking, ranking.mostKept()), keys -> {
                    for (int match = 0; match < keys.size(); match++) {
                        ranking.offer(keys, match);
                    }
                });
        List<Entry> chosen = ranking.chosen();
        if (keep.order() == null) {
            ChosenGames.read(scan, plan, chosen, work, (entries, result) -> sink.accept(result));
        } else if (resultsAreSmall || chosen.size() <= MOST_HELD_IN_MEMORY) {
            reorderInMemory(chosen, work, sink);
        } else {
            reorderInSpool(chosen, work, sink);
        }
        return count;
    }

    private KeyCounts countKeys() throws IOException {
        var counts = new KeyCounts();
        firstReading(scan.another(), Slice.ALL, new BestOfSegment(keep.order(), ranking, Long.MAX_VALUE), counts::add);
        return counts;
    }

    private SortKeys keysOf(Matches matches) throws IOException {
        return new SortKeys(matches, keep.order());
    }

    private <K> long firstReading(Scan by, Slice workedOn, Work<K> work, Sink<K> sink) throws IOException {
        long matches = new FileOrderScan<>(by, plan, keep.isUnique(), SortAndLimit.ALL, workedOn, work).forEach(sink);
        return Math.min(matches, Math.min(keep.sample(), keep.limit()));
    }

    private <R> void reorderInMemory(List<Entry> chosen, Work<R> work, Sink<R> sink) throws IOException {
        Work<List<R>> gameByGame = matches -> {
            var results = new ArrayList<R>();
            for (int match = 0; match < matches.size(); match++) {
                results.add(work.apply(matches.slice(match, match + 1, matches.diagnostics())));
            }
            return results;
        };
        Map<Entry, R> held = new HashMap<>();
        ChosenGames.read(scan, plan, chosen, gameByGame, (entries, results) -> {
            for (int i = 0; i < entries.size(); i++) {
                held.put(entries.get(i), results.get(i));
            }
        });
        for (Entry entry : chosen) {
            sink.accept(Objects.requireNonNull(held.get(entry)));
        }
    }

    private <R> void reorderInSpool(List<Entry> chosen, Work<R> work, Sink<R> sink) throws IOException {
        try (var spool = new Spool()) {
            ChosenGames.read(scan, plan, chosen, this::copies, (entries, copies) -> {
                for (int i = 0; i < entries.size(); i++) {
                    entries.get(i).copy = spool.add(copies.get(i));
                }
            });
            replay(spool, chosen, work, sink);
        }
    }

    private <R> long runInOneReading(Work<R> work, Sink<R> sink) throws IOException {
        try (var spool = new Spool()) {
            Work<KeysAndCopies> copy = matches -> new KeysAndCopies(keysOf(matches), copies(matches));
            long count = firstReading(scan, Slice.ALL, copy, batch -> {
                var entries = new ArrayList<@Nullable Entry>();
                for (int match = 0; match < batch.keys.size(); match++) {
                    entries.add(ranking.offer(batch.keys, match));
                }
                for (int match = 0; match < entries.size(); match++) {
                    Entry entry = entries.get(match);
                    if (entry != null && !entry.isDropped) {
                        entry.copy = spool.add(batch.copies.get(match));
                    }
                }
                spool.dropAllBut(ranking.inTheRunning());
            });
            replay(spool, ranking.chosen(), work, sink);
            return count;
        }
    }

    private List<Spool.Copy> copies(Matches matches) throws IOException {
        return Spool.copies(matches, scan.charset(), keepsFaults);
    }

    private <R> void replay(Spool spool, List<Entry> chosen, Work<R> work, Sink<R> sink) throws IOException {
        ListIterator<Entry> rest = chosen.listIterator();
        ReadAhead.Jobs<Done<R>> jobs = () -> {
            var copies = new ArrayList<Spool.Stored>();
            for (long bytes = 0; rest.hasNext() && bytes < SPOOLED_BATCH_BYTES; ) {
                Spool.Stored copy = Objects.requireNonNull(rest.next().copy);
                copies.add(copy);
                bytes += copy.length();
            }
            return copies.isEmpty()
                    ? null
                    : new Job<>(SPOOLED_BATCH_BYTES, () -> {
                        Matches matches = spool.read(copies, new Diagnostics());
                        return new Done<>(work.apply(matches), matches.diagnostics());
                    });
        };
        var workers = new Workers<Done<R>>(scan.settings.threads, SPOOLED_BATCH_BYTES, HEAP_PER_THREAD_FOR_COPIES);
        new ReadAhead<>(jobs, workers).forEach(done -> {
            scan.settings.checkCancelled();
            scan.diagnostics.add(done.diagnostics);
            sink.accept(done.result);
        });
    }
}
