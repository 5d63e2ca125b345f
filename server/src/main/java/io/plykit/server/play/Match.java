package io.plykit.server.play;

import io.plykit.server.rules.Setup;
import io.plykit.server.store.Store;
import io.plykit.server.store.StoredGame;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * One game on this server: it takes changes one at a time, stores them, and then tells its watchers. Thread-safe.
 *
 * <p>The cached copy may differ from the database, which other servers write to and a backup may replace. So the copy
 * decides nothing alone. A change that it accepts is stored only if the database is at the same revision, and it
 * catches up before it refuses a change or finds that there is nothing to do.
 */
public final class Match {
    /** A game, with the fields that its board adds to a state. */
    public record View(Progress progress, int ply, Map<String, Object> boardFields) {}

    private static final CompletableFuture<Optional<Progress>> NOT_DONE =
            CompletableFuture.completedFuture(Optional.empty());

    /** A change to a game whose row is locked is tried again this often, for this long. */
    private static final long RETRY_MILLIS = 50;

    private static final long LONGEST_RETRYING_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final CachedGame copy;
    private final Store store;
    private final Games games;
    private final Set<Watcher> watchers = ConcurrentHashMap.newKeySet(2);

    /** Held from a change's checks until its commit. It is a semaphore because another thread may release it. */
    private final Semaphore lock = new Semaphore(1, true);

    private volatile boolean retired;

    Match(StoredGame stored, Store store, Games games) {
        this.copy = new CachedGame(stored);
        this.store = store;
        this.games = games;
    }

    public String id() {
        return progress().header().id();
    }

    public Setup setup() {
        return progress().setup();
    }

    public Progress progress() {
        return copy.progress();
    }

    /** The game when {@code ply} moves were played, or as it is now if it has fewer. */
    public View view(int ply) {
        return locked(() -> {
            int shown = Math.min(ply, progress().ply());
            return new View(progress(), shown, copy.board().describe(shown));
        });
    }

    /** Carries out an action, after any flag that is due, and returns the game once it is on disk. */
    public Progress change(Action action) {
        long began = System.nanoTime();
        while (true) {
            Optional<Progress> changed = locked(() -> attempt(action));
            if (changed.isPresent()) {
                return changed.get();
            } else if (System.nanoTime() - began > LONGEST_RETRYING_NANOS) {
                throw waitingForDatabase();
            }
            try {
                Thread.sleep(RETRY_MILLIS);
            } catch (InterruptedException e) {
                throw stopping();
            }
            if (progress().dependsOnTime()) {
                store.tick();
            }
        }
    }

    /** The result is empty if the database did not take the change although no other came first. */
    private Optional<Progress> attempt(Action action) {
        for (boolean caughtUp = false; ; caughtUp = true) {
            Progress now = progress();
            long time = timeInHand(now).orElseGet(store::tick);
            boolean overdue = now.isOverdue(time);
            Progress next = overdue ? Actions.flag(now, copy.board(), time) : decide(action, time, caughtUp);
            if (next == now && caughtUp) {
                return Optional.of(now);
            } else if (next != now && Store.await(store.write(copy.changeTo(next, time)))) {
                accept(next);
                if (!overdue) {
                    return Optional.of(next);
                }
            } else {
                StoredGame stored = read(now.ply());
                if (next != now && copy.isCurrent(stored)) {
                    return Optional.empty();
                }
                absorb(stored);
            }
        }
    }

    /** A refusal stands only if it comes from a copy that has caught up. */
    private Progress decide(Action action, long time, boolean caughtUp) {
        try {
            return action.apply(progress(), copy.board(), time);
        } catch (Refusal refusal) {
            if (caughtUp) {
                throw refusal;
            }
            return progress();
        }
    }

    /**
     * The time at which to judge an action, unless only the database can tell. A flag never falls by an estimate, since
     * the service may have been down since the last tick.
     */
    private OptionalLong timeInHand(Progress now) {
        if (!now.dependsOnTime()) {
            return OptionalLong.of(0);
        }
        OptionalLong time = store.clock().freshEstimate();
        return time.isPresent() && now.isOverdue(time.getAsLong()) ? OptionalLong.empty() : time;
    }

    /**
     * Carries out an action without blocking, in the usual case that the game is free and its copy is current. The
     * result comes on the store's thread. It is empty if nothing was stored, and then {@link #change} has the answer.
     */
    public CompletableFuture<Optional<Progress>> tryChange(Action action) {
        return tryStore(() -> {
            OptionalLong time = timeInHand(progress());
            return time.isPresent() && copy.hasBoardReady()
                    ? store(decide(action, time.getAsLong(), false), time.getAsLong())
                    : NOT_DONE;
        });
    }

    /** Ends the game if its flag is due at this stored time, as {@link #tryChange} would. */
    CompletableFuture<Optional<Progress>> tryFlag(long time) {
        return tryStore(() ->
                progress().isOverdue(time) ? store(Actions.flag(progress(), copy.board(), time), time) : NOT_DONE);
    }

    /** Starts the work if the lock is free, and holds the lock until the work completes. */
    private CompletableFuture<Optional<Progress>> tryStore(Supplier<CompletableFuture<Optional<Progress>>> work) {
        if (!lock.tryAcquire()) {
            return NOT_DONE;
        }
        Progress before = progress();
        CompletableFuture<Optional<Progress>> result;
        try {
            result = work.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            result = CompletableFuture.failedFuture(e);
        }
        return result.whenComplete((stored, failure) -> unlock(before));
    }

    private CompletableFuture<Optional<Progress>> store(Progress next, long time) {
        if (next == progress()) {
            return NOT_DONE;
        }
        return store.write(copy.changeTo(next, time))
                .thenApply(stored -> stored ? Optional.of(accept(next)) : Optional.empty());
    }

    private Progress accept(Progress stored) {
        if (stored.ply() > progress().ply()) {
            games.countMove();
        }
        copy.accept(stored);
        return stored;
    }

    /** Reads what other servers have stored, what this one stored without hearing back, and what a restore undid. */
    public Progress catchUp() {
        Progress before = progress();
        StoredGame stored = read(before.ply());
        if (copy.isCurrent(stored)) {
            // A commit of this server's may have landed since, which is no less true.
            return progress();
        }
        // If the copy has moved on meanwhile, what was read may be older than it.
        return locked(
                () -> absorb(progress() == before ? stored : read(progress().ply())));
    }

    private Progress absorb(StoredGame stored) {
        if (!copy.isCurrent(stored) && !copy.tryExtend(stored)) {
            copy.replace(stored.code() == null ? read(0) : stored);
        }
        return progress();
    }

    private StoredGame read(int fromPly) {
        StoredGame stored = store.read(id(), fromPly).orElse(null);
        if (stored != null && copy.isSameGame(stored)) {
            return stored;
        }
        games.forget(this);
        throw stored == null ? Games.unknown() : new Refusal(503, "The game was restored from a backup. Try again.");
    }

    private <T> T locked(Supplier<T> work) {
        try {
            if (!lock.tryAcquire(5, TimeUnit.SECONDS)) {
                throw waitingForDatabase();
            }
        } catch (InterruptedException e) {
            throw stopping();
        }
        Progress before = progress();
        try {
            return work.get();
        } finally {
            unlock(before);
        }
    }

    private static Refusal waitingForDatabase() {
        return new Refusal(503, "The game is waiting for the database. Try again.");
    }

    private static Refusal stopping() {
        Thread.currentThread().interrupt();
        return new Refusal(503, "The server is stopping. Try again.");
    }

    /** Releases the lock, and then tells of what has changed under it. */
    private void unlock(Progress before) {
        boolean changed = progress() != before;
        lock.release();
        if (changed) {
            games.changed(this, before);
        }
    }

    /** The caller then calls {@link #catchUp()}, so that no commit falls between its last read and its first news. */
    public void watch(Watcher watcher) {
        watchers.add(watcher);
        if (retired) {
            watcher.dismiss();
        }
    }

    public void unwatch(Watcher watcher) {
        watchers.remove(watcher);
    }

    Set<Watcher> watchers() {
        return watchers;
    }

    /** This copy has left the cache, so later changes may go to another. */
    void retire() {
        retired = true;
    }

    boolean retired() {
        return retired;
    }
}
