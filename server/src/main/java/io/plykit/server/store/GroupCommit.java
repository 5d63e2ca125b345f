package io.plykit.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that writes. Changes that arrive during a commit share the next one, so a lone change never waits and
 * a crowd pays for one sync. A second thread completes the writes' futures, so that one group is answered while the next
 * waits for the disk. Whatever depends on those futures must not block.
 */
final class GroupCommit implements AutoCloseable {
    /** So many ids fit one PostgreSQL notification, which holds 8,000 bytes. */
    private static final int LARGEST_GROUP = 256;

    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A change to a game, or without one a tick of the clock. */
    private record Job(@Nullable Change change, long queuedAt, CompletableFuture<Boolean> done) {
        void giveUp() {
            done.completeExceptionally(new StoreUnavailable(new TimeoutException()));
        }
    }

    private record Committed(List<Boolean> applied, ServiceClock.@Nullable Tick tick) {}

    private final Database database;
    private final Peers peers;
    private final ServiceClock clock;
    private final GameWrites writes;
    private final BlockingQueue<Job> queue = new LinkedBlockingQueue<>();
    private final LongAdder commits = new LongAdder();
    private final Thread thread = new Thread(this::run, "plykit-commit");
    private final ExecutorService answerer =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "plykit-answer"));
    private volatile boolean closed;

    GroupCommit(Database database, Peers peers, ServiceClock clock) {
        this.database = database;
        this.peers = peers;
        this.clock = clock;
        this.writes = new GameWrites(database.dialect(), clock);
        thread.setDaemon(true);
        thread.start();
    }

    CompletableFuture<Boolean> write(Change change) {
        return enqueue(change);
    }

    CompletableFuture<Boolean> tick() {
        return enqueue(null);
    }

    private CompletableFuture<Boolean> enqueue(@Nullable Change change) {
        var job = new Job(change, System.nanoTime(), new CompletableFuture<>());
        queue.add(job);
        if (closed) {
            job.giveUp();
        }
        return job.done();
    }

    long commits() {
        return commits.sum();
    }

    private void run() {
        try {
            while (true) {
                var group = new ArrayList<Job>();
                group.add(queue.take());
                queue.drainTo(group, LARGEST_GROUP - 1);
                long now = System.nanoTime();
                group.stream()
                        .filter(job -> now - job.queuedAt() > LONGEST_WAIT_NANOS)
                        .forEach(Job::giveUp);
                group.removeIf(job -> job.done().isDone());
                commit(group);
            }
        } catch (InterruptedException e) {
            queue.forEach(Job::giveUp);
            answerer.shutdown();
        }
    }

    private void commit(List<Job> group) {
        // Every server makes games in this order, and locks the clock after them, so two groups cannot deadlock.
        group.sort(Comparator.comparing(Job::change, Comparator.nullsLast(Comparator.comparing(Change::id))));
        List<Change> changes =
                group.stream().map(Job::change).filter(Objects::nonNull).toList();
        Committed committed;
        try {
            committed = database.transaction(connection -> store(connection, changes, changes.size() < group.size()));
        } catch (RuntimeException | OutOfMemoryError e) {
            changes.forEach(change -> peers.doubt(change.id()));
            group.forEach(job -> job.done().completeExceptionally(e));
            return;
        }
        ServiceClock.Tick tick = committed.tick();
        if (tick != null) {
            clock.accept(tick.reading());
            if (tick.heldClocks()) {
                answerer.execute(peers::reportAll);
            }
        }
        if (!changes.isEmpty()) {
            commits.increment();
        }
        answerer.execute(() -> answer(group, committed.applied()));
    }

    /** The group's changes come first, and then its ticks, which always succeed. */
    private static void answer(List<Job> group, List<Boolean> applied) {
        for (int i = 0; i < group.size(); i++) {
            group.get(i).done().complete(i >= applied.size() || applied.get(i));
        }
    }

    private Committed store(Connection connection, List<Change> changes, boolean ticks) throws SQLException {
        List<Boolean> applied = writes.apply(connection, changes);
        peers.tell(
                connection,
                IntStream.range(0, changes.size())
                        .filter(i -> applied.get(i) && changes.get(i) instanceof Change.Update)
                        .mapToObj(i -> changes.get(i).id()));
        ServiceClock.Tick tick = ticks ? clock.tick(connection) : null;
        if (tick != null && tick.heldClocks()) {
            peers.tellOfAll(connection);
        }
        return new Committed(applied, tick);
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}
