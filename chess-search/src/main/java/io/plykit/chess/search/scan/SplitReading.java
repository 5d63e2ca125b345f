package io.plykit.chess.search.scan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.files.SearchCache;
import io.plykit.chess.search.files.SearchedFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reading of a scan's files, one after the other. Workers take the splits, and the results come in file order. */
final class SplitReading<T> implements Closeable {
    /** What a worker does with a batch. */
    interface BatchJob<T> {
        T run(Batch batch) throws IOException;

        /** The job has ended, whether or not it could run. */
        default void end() {}
    }

    /** Says what is done with each split. It is asked on the reading's thread, in file order. */
    interface Jobs<T> {
        /** Whether any game of a file from this number on is wanted. If not, that file is read no further. */
        boolean wants(SearchedFile file, long firstGame);

        /** No game of a file before this one is wanted. */
        default long firstWanted(SearchedFile file) {
            return 1;
        }

        /** Returns null to pass over the split unread. */
        @Nullable
        BatchJob<T> jobFor(SearchedFile file, Split split) throws IOException;

        /** Those of a file's blocks that are worth asking {@link #jobFor} about: at least one. */
        default List<FramedBlock> among(List<FramedBlock> blocks) {
            return blocks;
        }

        /** Begins on a file. It returns all the file's results if they take no split, and otherwise null. */
        default @Nullable Results<T> begin(SearchedFile file) throws IOException {
            return null;
        }

        /** All the results of the file that was begun have been taken. */
        default void endFile() throws IOException {}
    }

    /** The results of one file. */
    interface Results<T> extends Closeable {
        /** Returns null at the end. */
        @Nullable
        T nextResult() throws IOException;
    }

    private static final int MOST_BLOCKS_CACHED_WITH_INDEX = 250;

    private final Scan scan;
    private final Jobs<T> jobs;
    private final Iterator<SearchedFile> files;
    private @Nullable Results<T> current;

    SplitReading(Scan scan, Jobs<T> jobs) {
        this.scan = scan;
        this.jobs = jobs;
        files = scan.files().iterator();
    }

    /** Returns null at the end. */
    @Nullable
    T next() throws IOException {
        while (true) {
            scan.settings.checkCancelled();
            T result = current == null ? null : current.nextResult();
            if (result != null) {
                return result;
            }
            close();
            jobs.endFile();
            if (!files.hasNext()) {
                return null;
            }
            SearchedFile file = files.next();
            if (jobs.wants(file, 1)) {
                current = jobs.begin(file);
                current = current == null ? new OfFile(file) : current;
            }
        }
    }

    @Override
    public void close() throws IOException {
        Results<T> ended = current;
        current = null;
        if (ended != null) {
            ended.close();
        }
    }

    private final class OfFile implements ReadAhead.Jobs<T>, Results<T> {
        private final SearchedFile file;
        private final Splits splits;
        private final ReadAhead<T> results;
        private final @Nullable SearchCache cache;
        private long nextGame = 1;
        private boolean hasText;

        OfFile(SearchedFile file) throws IOException {
            this.file = file;
            scan.followProgressOf(file);
            ArchiveIndex index = scan.indexOf(file);
            splits = index == null ? splitsOf(file.source()) : Splits.of(jobs.among(index.blocks()));
            // An index asks for blocks here and there, and of so many a kept one would seldom be asked for again.
            cache = index != null && index.blocks().size() > MOST_BLOCKS_CACHED_WITH_INDEX ? null : scan.settings.cache;
            results = new ReadAhead<>(this, splits.workers(scan.settings.threads), splits);
        }

        /** An archive is entered at the block of the first game that is wanted. */
        private Splits splitsOf(OpenedSource source) throws IOException {
            if (!file.isWholeArchive()) {
                return scan.keepsTextAfterGames ? source.splitsWithTextAfterGames() : source.splits();
            }
            return source.splitsFrom(Math.min(
                    jobs.firstWanted(file), source.contents().orElseThrow().games()));
        }

        @Override
        public void close() throws IOException {
            results.close();
        }

        @Override
        public @Nullable T nextResult() throws IOException {
            T result;
            try {
                result = results.next();
            } catch (IOException | RuntimeException e) {
                // A file that changes under a reading may well look damaged.
                file.requireIntact();
                throw e;
            }
            file.requireIntact();
            return result;
        }

        @Override
        public @Nullable Job<T> next() throws IOException {
            for (Split split; jobs.wants(file, nextGame) && (split = splits.next()) != null; ) {
                hasText = true;
                nextGame = split.gamesBefore() + split.games() + 1;
                BatchJob<T> job = split.games() == 0 ? null : jobs.jobFor(file, split);
                if (job != null || scan.indexOf(file) == null) {
                    scan.settings.checkCancelled();
                }
                if (job != null) {
                    Split chosen = split;
                    return new Job<>(split.heapBytes(), () -> run(job, chosen));
                }
            }
            if (hasText && nextGame == 1 && jobs.wants(file, 1)) {
                scan.noteNoGames(file);
            }
            return null;
        }

        private T run(BatchJob<T> job, Split split) throws IOException {
            try {
                Batch batch = cache == null ? split.read() : cache.take(file, split);
                T result = job.run(batch);
                if (cache != null) {
                    cache.putBack(file, split, batch);
                }
                return result;
            } finally {
                job.end();
            }
        }
    }
}
