package io.plykit.chess.archive;

import io.plykit.chess.archive.format.Block;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Works on several blocks at once, in bounded memory, and gives the results in order. One thread means the caller's. */
final class Workers<T> implements AutoCloseable {
    /** What the models, the largest block and its copies may take. */
    private static final long RESERVED_HEAP = 160 << 20;

    private static final long HEAP_PER_THREAD = 48 << 20;

    private record Job<T>(FutureTask<T> task, long bytes) {}

    private final int threads;
    private final @Nullable ExecutorService pool;
    private final Queue<Job<T>> jobs = new ArrayDeque<>();
    private long bytes;

    Workers(int wanted) {
        long fed = (Runtime.getRuntime().maxMemory() - RESERVED_HEAP) / HEAP_PER_THREAD;
        threads = (int) Math.max(1, Math.min(wanted, fed));
        pool = threads == 1
                ? null
                : Executors.newFixedThreadPool(threads, work -> {
                    var thread = new Thread(work, "plykit block");
                    thread.setDaemon(true);
                    return thread;
                });
    }

    static int checked(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("the number of threads must be at least 1");
        }
        return threads;
    }

    boolean hasRoom() {
        return jobs.size() < 2 * threads - (pool == null ? 1 : 0) && bytes < 2L * threads * Block.FULL;
    }

    boolean isIdle() {
        return jobs.isEmpty();
    }

    void submit(long size, Callable<T> work) {
        var task = new FutureTask<>(work);
        jobs.add(new Job<>(task, size));
        bytes += size;
        if (pool == null) {
            task.run();
        } else {
            pool.execute(task);
        }
    }

    /** Waits for the oldest job, and throws what it threw. */
    T take() throws IOException {
        Job<T> job = jobs.remove();
        bytes -= job.bytes;
        try {
            return job.task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            if (cause instanceof IOException io) {
                throw io;
            } else if (cause instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) cause;
        }
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
    }
}
