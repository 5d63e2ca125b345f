package io.plykit.server;

import io.plykit.server.api.GameApi;
import io.plykit.server.play.Games;
import io.plykit.server.play.Timekeeper;
import io.plykit.server.store.Store;
import java.io.IOException;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/** A running game service. Its routes are promised for good; this class is only how {@code plykit serve} starts it. */
public final class GameServer implements AutoCloseable {
    private final Store store;
    private final Games games;
    private final GameApi api;
    private final Timekeeper timekeeper;

    /** Opens the database and starts to listen, or says why it cannot. */
    public GameServer(Settings settings) throws IOException {
        this(settings, null);
    }

    /** With {@code time}, games' clocks run on it and not on real time. */
    GameServer(Settings settings, @Nullable InstantSource time) throws IOException {
        store = new Store(settings.jdbcUrl(), time);
        games = new Games(store, settings.cacheBytes());
        try {
            api = new GameApi(settings, store, games);
        } catch (IOException | RuntimeException e) {
            games.close();
            store.close();
            throw e;
        }
        // Players' time runs only while this server listens.
        timekeeper = new Timekeeper(store, games);
    }

    public int port() {
        return api.port();
    }

    /** Ends the event streams, answers the requests under way, and closes the database. */
    @Override
    public void close() {
        timekeeper.close();
        api.close();
        games.close();
        store.close();
    }
}
