package io.plykit.chess.search.scan;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The sources of a search, one after the other, and the workers that read their splits. */
final class Sources {
    private static final long HEAP_PER_THREAD_FOR_COPIES = 24 << 20;

    /** Begins a reading of a source. */
    interface Opener {
        Splits open() throws IOException;
    }

    /** A pipe cannot be read twice, and a modelled archive would take twice the time. */
    record Source(String name, boolean isCheapToReadAgain, Opener splits) {
        static Source of(GameSource source) {
            boolean isModelled = source.level().orElse(Level.INDEXED) != Level.INDEXED;
            return new Source(source.name(), source.canBeReadAgain() && !isModelled, OpenedSource.of(source)::splits);
        }
    }

    /** One reading of all the sources, which are counted from 0. Its methods are called on one thread, in file order. */
    interface Pass<T> {
        /** Whether it wants any game of a source from this number on. If not, that source is read no further. */
        boolean wants(int source, long firstGame);

        /** What a worker is to do with a split, or null to pass it over unread. */
        @Nullable
        Callable<T> job(int source, String file, Split split);

        /** Takes a job's result, and returns whether the reading goes on. */
        boolean take(T result) throws IOException;
    }

    private final List<Source> sources;
    final Set<Integer> withoutGames = new TreeSet<>();
    int threads = Runtime.getRuntime().availableProcessors();
    BooleanSupplier isCancelled = () -> false;
    Batches batches = Batches.FRESH;

    Sources(List<Source> sources) {
        this.sources = sources;
    }

    boolean areCheapToReadAgain() {
        return sources.stream().allMatch(Source::isCheapToReadAgain);
    }

    <T> void read(Pass<T> pass) throws IOException {
        boolean goesOn = true;
        for (int source = 0; source < sources.size() && goesOn; source++) {
            goesOn = !pass.wants(source, 1) || read(source, pass);
        }
    }

    private <T> boolean read(int source, Pass<T> pass) throws IOException {
        try (Splits splits = sources.get(source).splits.open()) {
            var jobs = new ReadAhead.Jobs<T>() {
                private long nextGame = 1;
                private boolean hasText;

                @Override
                public @Nullable Job<T> next() throws IOException {
                    for (Split split; pass.wants(source, nextGame) && (split = splits.next()) != null; ) {
                        checkCancelled();
                        hasText = true;
                        nextGame = split.gamesBefore() + split.games() + 1;
                        Callable<T> job = pass.job(source, sources.get(source).name, split);
                        if (job != null) {
                            return new Job<>(split.heapBytes(), job);
                        }
                    }
                    if (hasText && nextGame == 1 && pass.wants(source, 1)) {
                        withoutGames.add(source);
                    }
                    return null;
                }
            };
            return run(jobs, splits.workers(threads), pass::take);
        }
    }

    /** Does jobs that read no source, each on about so many bytes of games, and hands over their results in order. */
    <T> void runInOrder(List<Callable<T>> work, int bytes, Scan.Sink<T> sink) throws IOException {
        Iterator<Callable<T>> rest = work.iterator();
        ReadAhead.Jobs<T> jobs = () -> rest.hasNext() ? new Job<>(bytes, rest.next()) : null;
        run(jobs, new Workers<>(threads, bytes, HEAP_PER_THREAD_FOR_COPIES), result -> {
            sink.accept(result);
            return true;
        });
    }

    private <T> boolean run(ReadAhead.Jobs<T> jobs, Workers<T> workers, Splits.Results<T> results) throws IOException {
        try (var ahead = new ReadAhead<>(jobs, workers)) {
            for (T result = ahead.next(); result != null; result = ahead.next()) {
                checkCancelled();
                if (!results.accept(result)) {
                    return false;
                }
            }
            return true;
        }
    }

    private void checkCancelled() {
        if (isCancelled.getAsBoolean()) {
            throw new CancellationException("the search was cancelled");
        }
    }
}
