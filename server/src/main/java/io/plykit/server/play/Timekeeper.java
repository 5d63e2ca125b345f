package io.plykit.server.play;

import io.plykit.server.rules.ChessCodes;
import io.plykit.server.store.ServiceClock;
import io.plykit.server.store.Store;
import io.plykit.server.store.StoreUnavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The thread that keeps the {@link ServiceClock} ticking while any game's clock runs, and makes flags fall. It finds
 * deadlines in the database, so it covers games that no server has in memory and those of a server that has died. Every
 * server runs one, and if two drop the same flag, the database takes only the first.
 */
public final class Timekeeper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Timekeeper.class);

    /** A move can set a deadline that is only a moment away, so this bounds how late a flag is noticed. */
    private static final long LONGEST_SLEEP_MILLIS = 125;

    /** Flags that fall close together share a tick and a commit. */
    private static final long SHORTEST_SLEEP_MILLIS = 20;

    private static final long TICK_MILLIS = 200;
    private static final int FLAGS_PER_ROUND = 500;

    private final Store store;
    private final Games games;
    private final Thread thread = new Thread(this::run, "plykit-clock");
    private volatile boolean closed;

    public Timekeeper(Store store, Games games) {
        this.store = store;
        this.games = games;
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        ChessCodes.warmUp();
        try {
            while (!closed) {
                Thread.sleep(guardedRound());
            }
        } catch (InterruptedException e) {
            // The server is stopping.
        }
    }

    private long guardedRound() {
        try {
            return round();
        } catch (StoreUnavailable | Refusal e) {
            return LONGEST_SLEEP_MILLIS;
        } catch (RuntimeException | OutOfMemoryError e) {
            LOG.error("Cannot keep the games' time", e);
            return LONGEST_SLEEP_MILLIS;
        }
    }

    /** Does what is due, and returns the milliseconds until the next round. */
    private long round() {
        Optional<Long> deadline = store.firstDeadline();
        ServiceClock clock = store.clock();
        if (deadline.isEmpty()) {
            clock.noteIdle();
            return LONGEST_SLEEP_MILLIS;
        }
        long estimate = clock.estimate().orElse(Long.MAX_VALUE);
        if (estimate >= Math.min(deadline.get(), clock.stored() + TICK_MILLIS)) {
            long time = store.tick();
            if (time >= deadline.get()) {
                List<String> overdue = store.overdue(time, FLAGS_PER_ROUND);
                dropFlags(overdue, time);
                return overdue.size() == FLAGS_PER_ROUND ? 0 : SHORTEST_SLEEP_MILLIS;
            }
        }
        return Math.max(SHORTEST_SLEEP_MILLIS, Math.min(LONGEST_SLEEP_MILLIS, deadline.get() - clock.roughly()));
    }

    private void dropFlags(List<String> ids, long time) {
        var matches = new ArrayList<Match>();
        var results = new ArrayList<CompletableFuture<Optional<Progress>>>();
        for (String id : ids) {
            Match match = games.find(id);
            if (!match.progress().isOverdue(time)) {
                match.catchUp();
            }
            matches.add(match);
            results.add(match.tryFlag(time));
        }
        for (int i = 0; i < matches.size(); i++) {
            if (Store.await(results.get(i)).isEmpty()) {
                // Another change came first, or the row is locked. A flag that is still due falls in a later round.
                matches.get(i).catchUp();
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}
