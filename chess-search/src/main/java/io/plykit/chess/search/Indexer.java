package io.plykit.chess.search;

import io.plykit.chess.archive.files.AppendLock;
import io.plykit.chess.archive.files.IndexUpkeep;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.index.IndexWriter;
import io.plykit.chess.search.indexed.IndexUpdates;
import io.plykit.chess.search.indexed.StoredFacts;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.LongConsumer;

/**
 * Writes the index of an archive, which makes searches of it many times as fast. The index is the file {@code
 * ARCHIVE.idx}. Searches use it without being asked, and appends keep it current. An indexer is immutable.
 *
 * <pre>{@code
 * new Indexer().update(Path.of("base.plyz"));
 * }</pre>
 */
public final class Indexer {
    private final int threads;
    private final LongConsumer progress;

    /** Makes an indexer that uses all cores. */
    public Indexer() {
        this(Runtime.getRuntime().availableProcessors(), bytes -> {});
    }

    private Indexer(int threads, LongConsumer progress) {
        this.threads = threads;
        this.progress = progress;
    }

    /** Returns an indexer that uses at most so many threads. The index is the same for any number. */
    public Indexer withThreads(int count) {
        return new Indexer(Workers.requirePositive(count), progress);
    }

    /** Returns an indexer that tells a listener, on the caller's thread, how many more of the archive's bytes are done. */
    public Indexer withProgress(LongConsumer listener) {
        return new Indexer(threads, listener);
    }

    /** Returns where an archive's index is, or would be written. */
    public static Path indexOf(Path archive) throws IOException {
        return IndexUpkeep.indexOf(archive);
    }

    /**
     * Writes an archive's index, or brings it up to date and mends any damage in it. It waits for an append that is under
     * way. An interrupt stops it, and leaves the index as it was.
     *
     * @return how many games it had to index, which is 0 if the index was current
     * @throws IOException also if the file is not an archive of the {@code indexed} level
     */
    @SuppressWarnings("try")
    public long update(Path archive) throws IOException {
        if (!Files.readAttributes(archive, BasicFileAttributes.class).isRegularFile()) {
            throw new FileSystemException(archive.toString(), null, "only a regular file can have an index");
        }
        try (AppendLock lock = AppendLock.acquire(archive)) {
            var writer = new IndexWriter(StoredFacts.RULES, threads, progress);
            return IndexUpdates.update(archive, indexOf(archive), writer, true);
        }
    }
}
