package io.plykit.chess.search.scan;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.SegmentBatch;
import io.plykit.chess.search.plan.IndexPlan;
import io.plykit.chess.search.plan.Plan;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the matches of one file with its index, run by run and in file order. A run whose segment is missing or damaged is
 * scanned, so the answers are the same. Closing it stops the workers.
 */
final class IndexReading<R> implements Closeable {
    /** A segment often takes less time than to hand a job to a thread, so a job has as many as fit in this. */
    private static final long NANOS_PER_JOB = 2_000_000;

    private static final int MOST_RUNS_PER_JOB = 32;

    private static final long HEAP_PER_THREAD = 24 << 20;

    /** The matches of a run, counted from its first game, and what the work made of them. */
    record Selected<R>(ArchiveIndex.Run run, BitSet games, List<R> results, Diagnostics diagnostics) {
        long gamesBefore() {
            return run.blocks().gamesBefore();
        }
    }

    private final Scan scan;
    private final SearchedFile file;
    private final ArchiveIndex index;
    private final Plan plan;
    private final IndexPlan indexPlan;
    private final @Nullable SegmentWork<R> work;
    private final @Nullable SharedMatches shared;
    private final List<ArchiveIndex.Run> runs = new ArrayList<>();
    private final ReadAhead<List<Selected<R>>> jobs;
    private final Queue<Selected<R>> ready = new ArrayDeque<>();
    private int planned;
    private volatile long nanosPerRun = NANOS_PER_JOB;
    private volatile boolean isClosed;

    IndexReading(Scan scan, SearchedFile file, ArchiveIndex index, IndexPlan indexPlan, @Nullable SegmentWork<R> work)
            throws IOException {
        this.scan = scan;
        this.file = file;
        this.index = index;
        this.indexPlan = indexPlan;
        this.work = work;
        plan = indexPlan.plan();
        shared = scan.sharedMatches(file, index);
        indexPlan.prepareFor(index);
        for (ArchiveIndex.Run run : index.runs()) {
            long before = run.blocks().gamesBefore();
            if (run.blocks().games() > 0
                    && plan.mayMatch(
                            file.name().name(),
                            before + 1,
                            before + run.blocks().games())) {
                runs.add(run);
            }
        }
        int threads = Math.max(1, Math.min(scan.settings.threads, runs.size()));
        jobs = new ReadAhead<>(this::nextJob, new Workers<>(threads, 1, HEAP_PER_THREAD));
    }

    /** The first jobs are small, for a search that ends early, and so are the last, which keeps all threads busy. */
    private @Nullable Job<List<Selected<R>>> nextJob() {
        int rest = runs.size() - planned;
        if (rest == 0) {
            return null;
        }
        int fitting = (int) Math.min(MOST_RUNS_PER_JOB - 1, NANOS_PER_JOB / (1 + nanosPerRun));
        int size = 1 + Math.min(fitting, Math.min(2 * planned, rest / (2 * scan.settings.threads)));
        List<ArchiveIndex.Run> some = runs.subList(planned, planned + size);
        planned += size;
        return new Job<>(0, () -> selectAll(some));
    }

    /** A run that another scan is at work on comes last, so that two scans share the work and neither waits for it. */
    private List<Selected<R>> selectAll(List<ArchiveIndex.Run> some) throws IOException {
        long began = System.nanoTime();
        var selected = new TreeMap<Integer, Selected<R>>();
        for (boolean waits : List.of(false, true)) {
            for (int i = 0; i < some.size() && !isClosed; i++) {
                ArchiveIndex.Run run = some.get(i);
                if (waits ? !selected.containsKey(i) : shared == null || !shared.isBeingFound(run)) {
                    selected.put(i, select(run, run.blocks().games()));
                }
            }
        }
        nanosPerRun = (System.nanoTime() - began) / some.size();
        return List.copyOf(selected.values());
    }

    /** Returns null at the end. */
    @Nullable
    Selected<R> next() throws IOException {
        if (ready.isEmpty()) {
            scan.settings.checkCancelled();
            try {
                ready.addAll(Objects.requireNonNullElse(jobs.next(), List.of()));
            } finally {
                // A file that changes under a reading may well look damaged.
                file.requireIntact();
            }
        }
        Selected<R> selected = ready.poll();
        if (selected != null) {
            scan.reportProgress(selected.run.blocks().bytes());
        }
        return selected;
    }

    /** The matches among a run's first games. */
    Selected<R> select(ArchiveIndex.Run run, int firstGames) throws IOException {
        Segment segment = run.segment();
        Selected<R> selected = segment == null ? null : segment.read(sound -> lookUp(run, sound, firstGames));
        return selected != null ? selected : scanBlocks(run, firstGames);
    }

    private Selected<R> lookUp(ArchiveIndex.Run run, Segment segment, int firstGames) throws IOException {
        Diagnostics diagnostics = scan.diagnostics.forBatchOf(file.name());
        var batch = new SegmentBatch(segment);
        SharedMatches.Finder finder = () -> {
            Diagnostics ofSelection = scan.diagnostics.forBatchOf(file.name());
            return new SharedMatches.Found(indexPlan.select(batch, firstGames, ofSelection), ofSelection);
        };
        SharedMatches.Found found =
                shared == null || firstGames < segment.games() ? finder.find() : shared.of(run, finder);
        diagnostics.add(found.diagnostics());
        BitSet games = found.games();
        List<R> results = work == null || games.isEmpty() ? List.of() : List.of(work.apply(batch, games, diagnostics));
        return new Selected<>(run, games, results, diagnostics);
    }

    private Selected<R> scanBlocks(ArchiveIndex.Run run, int firstGames) throws IOException {
        var selected = new Selected<R>(run, new BitSet(), new ArrayList<>(), scan.diagnostics.forBatchOf(file.name()));
        for (FramedBlock block : run.blocks().blocks()) {
            int first = (int) (block.gamesBefore() - selected.gamesBefore());
            if (first < firstGames && block.games() > 0) {
                Diagnostics diagnostics = scan.diagnostics.forBatchOf(file.name());
                Matches found = plan.select(
                        block.format().batch(block), Math.min(block.games(), firstGames - first), diagnostics);
                for (int match = 0; match < found.size(); match++) {
                    selected.games.set(first + found.game(match));
                }
                if (work != null && found.size() > 0) {
                    selected.results.add(work.apply(found));
                }
                selected.diagnostics.add(diagnostics);
            }
        }
        return selected;
    }

    /** Tells the user if the index could not be used for all the games. */
    void noteFault() {
        scan.noteFaultOf(file, index);
    }

    @Override
    public void close() throws IOException {
        isClosed = true;
        jobs.close();
    }
}
