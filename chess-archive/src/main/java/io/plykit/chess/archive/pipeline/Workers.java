package io.plykit.chess.archive.pipeline;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Does several jobs at once, in bounded memory, and gives the results in order. One thread means the caller's. */
public final class Workers<T> implements AutoCloseable {
    /** The heap that is set aside for the models, the largest block and its copies. */
    private static final long RESERVED_HEAP = 160 << 20;

    /** To start threads takes as long as a search with an index, so they wait a little for the next one. */
    private static final Executor THREADS =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 5, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                var thread = new Thread(work, "plykit block");
                thread.setDaemon(true);
                return thread;
            });

    private record Submitted<T>(FutureTask<T> task, long bytes) {}

    private final int mostJobs;
    private final long mostBytes;
    private final int threads;
    private final Queue<Submitted<T>> jobs = new ArrayDeque<>();
    private long bytes;

    // Guarded by this object's lock. A thread is hired a moment before it is at work.
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Set<Thread> atWork = new HashSet<>();
    private int hiredThreads;

    /**
     * Uses as many of the wanted threads as the heap has room for. Each has one job running and one waiting, or fewer if
     * they are larger than usual.
     */
    public Workers(int wanted, long usualJobBytes, long heapPerThread) {
        long fed = (Runtime.getRuntime().maxMemory() - RESERVED_HEAP) / heapPerThread;
        threads = (int) Math.max(1, Math.min(requirePositive(wanted), fed));
        mostJobs = threads == 1 ? 1 : 2 * threads;
        mostBytes = 2 * usualJobBytes * threads;
    }

    /** Returns the number of threads that a caller has asked for, unless it is none. */
    public static int requirePositive(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("the number of threads must be at least 1");
        }
        return threads;
    }

    public boolean hasRoom() {
        return jobs.size() < mostJobs && bytes < mostBytes;
    }

    public boolean isIdle() {
        return jobs.isEmpty();
    }

    public void submit(Job<T> job) {
        var task = new FutureTask<>(job.work());
        jobs.add(new Submitted<>(task, job.bytes()));
        bytes += job.bytes();
        if (threads == 1) {
            task.run();
        } else if (enqueue(task)) {
            THREADS.execute(this::work);
        }
    }

    /** Returns whether another thread must start on the jobs. */
    private synchronized boolean enqueue(Runnable task) {
        waiting.add(task);
        boolean needsThread = hiredThreads < threads;
        hiredThreads += needsThread ? 1 : 0;
        return needsThread;
    }

    private synchronized @Nullable Runnable nextOrLeave() {
        if (waiting.isEmpty()) {
            atWork.remove(Thread.currentThread());
            hiredThreads--;
        } else {
            atWork.add(Thread.currentThread());
        }
        return waiting.poll();
    }

    private void work() {
        for (Runnable task = nextOrLeave(); task != null; task = nextOrLeave()) {
            task.run();
        }
    }

    /** Waits for the oldest job, and throws what it threw. */
    public T take() throws IOException {
        Submitted<T> job = jobs.remove();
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

    /** Drops the jobs that wait. Those at work are interrupted, and not waited for. */
    @Override
    public synchronized void close() {
        waiting.clear();
        atWork.forEach(Thread::interrupt);
    }
}
