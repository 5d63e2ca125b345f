package io.plykit.server.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import io.plykit.server.store.Change;
import io.plykit.server.store.GameHeader;
import io.plykit.server.store.Store;
import io.plykit.server.store.StoreUnavailable;
import io.plykit.server.store.StoredGame;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds games, keeps the busy ones in memory, and keeps the watched ones up to date. Thread-safe. */
public final class Games implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Games.class);

    private static final int PLIES_PER_WEIGHING = 16;

    /** A mover wakes this many watchers itself. A larger crowd is not the mover's to wait for. */
    private static final int FEW_WATCHERS = 8;

    private final Store store;
    private final Cache<String, Match> cache;
    private final Set<String> toFollow = ConcurrentHashMap.newKeySet();
    private final Set<Match> unannounced = ConcurrentHashMap.newKeySet();
    private final LongAdder moves = new LongAdder();
    private final ScheduledExecutorService follower = threads(2, "plykit-follow");
    private final ScheduledExecutorService announcer = threads(2, "plykit-announce");

    public Games(Store store, long cacheBytes) {
        this.store = store;
        this.cache = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(cacheBytes)
                .weigher((String id, Match match) ->
                        match.setup().heapBytes(match.progress().ply()))
                .evictionListener((@Nullable String id, @Nullable Match match, RemovalCause cause) -> {
                    if (match != null) {
                        retire(match);
                    }
                })
                .build();
        store.listen(this::followSoon, () -> cache.asMap().keySet().forEach(this::followSoon));
    }

    private static ScheduledExecutorService threads(int count, String name) {
        return new ScheduledThreadPoolExecutor(
                count, task -> new Thread(task, name), new ThreadPoolExecutor.DiscardPolicy());
    }

    /** This server's copy of a game if it is in memory. It never blocks. */
    public @Nullable Match findCached(String id) {
        return cache.getIfPresent(id);
    }

    /** This server's copy of a game, as the database now has it. */
    public Match findCurrent(String id) {
        Match match = find(id);
        match.catchUp();
        return match;
    }

    /** Those of these games that exist, straight from the database and without their moves. */
    public List<StoredGame> rowsOf(List<String> ids) {
        return store.readWithoutMoves(ids.stream().filter(Secrets::isWellFormed).toList());
    }

    /** This server's copy of a game, which may lag until it {@linkplain Match#catchUp() catches up}. */
    public Match find(String id) {
        Match cached = findCached(id);
        if (cached != null) {
            return cached;
        }
        if (!Secrets.isWellFormed(id)) {
            throw unknown();
        }
        // Read outside the cache, whose locks other games share.
        StoredGame stored = store.read(id, 0).orElseThrow(Games::unknown);
        var loaded = new Match(stored, store, this);
        return cache.get(id, absent -> loaded);
    }

    /** The game with this header's id. If there is none, it is made, unless {@code ration} refuses. */
    Match createOnce(GameHeader header, Runnable ration) {
        if (store.readWithoutMoves(List.of(header.id())).isEmpty()) {
            ration.run();
            Store.await(store.write(new Change.Create(header)));
        }
        return findCurrent(header.id());
    }

    static Refusal unknown() {
        return new Refusal(404, "There is no such game.");
    }

    void changed(Match match, Progress before) {
        if (match.watchers().size() <= FEW_WATCHERS) {
            match.watchers().forEach(Watcher::wake);
        } else if (unannounced.add(match)) {
            announcer.execute(() -> {
                unannounced.remove(match);
                match.watchers().forEach(Watcher::wake);
            });
        }
        if (match.retired()) {
            followSoon(match.id());
        } else if (match.progress().ply() / PLIES_PER_WEIGHING != before.ply() / PLIES_PER_WEIGHING) {
            cache.asMap().replace(match.id(), match, match);
        }
    }

    /** The database may know more of this game than the cached copy does. That matters only to watchers. */
    private void followSoon(String id) {
        if (watched(id) != null && toFollow.add(id)) {
            follower.execute(() -> follow(id));
        }
    }

    private @Nullable Match watched(String id) {
        Match match = cache.policy().getIfPresentQuietly(id);
        return match == null || match.watchers().isEmpty() ? null : match;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void follow(String id) {
        toFollow.remove(id);
        Match match = watched(id);
        try {
            if (match != null) {
                match.catchUp();
            }
        } catch (StoreUnavailable | Refusal e) {
            follower.schedule(() -> followSoon(id), 250, TimeUnit.MILLISECONDS);
        } catch (RuntimeException e) {
            LOG.error("Cannot follow a game", e);
        }
    }

    void forget(Match match) {
        retire(match);
        cache.asMap().remove(match.id(), match);
    }

    /** Its watchers reconnect, and find a fresh copy. */
    private void retire(Match match) {
        match.retire();
        announcer.execute(() -> match.watchers().forEach(Watcher::dismiss));
    }

    void countMove() {
        moves.increment();
    }

    public long movesPlayed() {
        return moves.sum();
    }

    public long cached() {
        return cache.estimatedSize();
    }

    @Override
    public void close() {
        follower.shutdownNow();
        announcer.shutdownNow();
    }
}
