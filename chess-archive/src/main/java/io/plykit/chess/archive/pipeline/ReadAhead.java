package io.plykit.chess.archive.pipeline;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The one ordered loop: it keeps workers busy with the next jobs of a source, while the caller takes the results in
 * order. What the caller gets, faults included, does not depend on the number of threads.
 */
public final class ReadAhead<T> implements Closeable {
    /** The source of the jobs, which is called only on the caller's thread. */
    public interface Jobs<T> {
        /** Returns null at the end. */
        @Nullable
        Job<T> next() throws IOException;
    }

    /** Takes the results in order, on the caller's thread. */
    public interface Sink<T> {
        void accept(T result) throws IOException;
    }

    private final Jobs<T> jobs;
    private final Workers<T> workers;
    private final Closeable source;
    private boolean drained;
    private @Nullable IOException fault;

    public ReadAhead(Jobs<T> jobs, Workers<T> workers) {
        this(jobs, workers, () -> {});
    }

    /** Closing it also closes the source that the jobs read. */
    public ReadAhead(Jobs<T> jobs, Workers<T> workers, Closeable source) {
        this.source = source;
        this.jobs = jobs;
        this.workers = workers;
    }

    /** Returns null at the end. A fault of the source is thrown after the results that came before it. */
    public @Nullable T next() throws IOException {
        while (!drained && workers.hasRoom()) {
            try {
                Job<T> job = jobs.next();
                drained = job == null;
                if (job != null) {
                    workers.submit(job);
                }
            } catch (IOException e) {
                drained = true;
                fault = e;
            }
        }
        if (!workers.isIdle()) {
            return workers.take();
        } else if (fault != null) {
            throw fault;
        }
        return null;
    }

    /** Hands over all the results that are left, and closes this. */
    public void forEach(Sink<? super T> sink) throws IOException {
        try (this) {
            for (T result = next(); result != null; result = next()) {
                sink.accept(result);
            }
        }
    }

    @Override
    public void close() throws IOException {
        workers.close();
        source.close();
    }
}
