package io.plykit.chess.archive.pipeline;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Keeps workers busy with the next jobs of a source, while the caller takes the results in order. */
public final class ReadAhead<T> implements AutoCloseable {
    /** It is asked only on the caller's thread. */
    public interface Jobs<T> {
        /** Returns null at the end. */
        @Nullable
        Job<T> next() throws IOException;
    }

    private final Jobs<T> jobs;
    private final Workers<T> workers;
    private boolean drained;
    private @Nullable IOException fault;

    public ReadAhead(Jobs<T> jobs, Workers<T> workers) {
        this.jobs = jobs;
        this.workers = workers;
    }

    /** Returns null at the end. A fault of the source is thrown in its turn, after the results before it. */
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

    @Override
    public void close() {
        workers.close();
    }
}
