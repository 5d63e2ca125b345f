package io.plykit.chess.search.scan;

import io.plykit.chess.search.files.SearchCache;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** How a search runs, as opposed to what it asks. Change only a fresh {@link #copy}. */
public final class ScanSettings {
    /** Is told how many of the stored bytes a search has read, and how many it will read, or -1. */
    public interface Progress {
        void report(long bytesRead, long bytesInAll);
    }

    public int threads = Runtime.getRuntime().availableProcessors();
    public Charset charset = StandardCharsets.UTF_8;
    public boolean usesIndexes = true;
    public BooleanSupplier isCancelled = () -> false;
    public @Nullable Progress progress;
    public @Nullable SearchCache cache;

    /** The names of all the files of the job that this search is a part of, if it is one. */
    public @Nullable List<String> filesOfJob;

    public ScanSettings copy() {
        var copy = new ScanSettings();
        copy.threads = threads;
        copy.usesIndexes = usesIndexes;
        copy.charset = charset;
        copy.isCancelled = isCancelled;
        copy.progress = progress;
        copy.cache = cache;
        copy.filesOfJob = filesOfJob;
        return copy;
    }

    public void checkCancelled() {
        if (isCancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the search was cancelled");
        }
    }
}
