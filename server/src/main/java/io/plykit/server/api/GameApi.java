package io.plykit.server.api;

import io.plykit.server.Settings;
import io.plykit.server.http.Clients;
import io.plykit.server.http.Pages;
import io.plykit.server.http.Reply;
import io.plykit.server.http.WebServer;
import io.plykit.server.play.Games;
import io.plykit.server.play.Refusal;
import io.plykit.server.store.Store;
import java.io.IOException;
import java.util.Map;

/** A web server with all of the service's routes. */
public final class GameApi implements AutoCloseable {
    private static final int CONNECTIONS_BESIDE_WATCHERS = 4000;

    private final EventStreams streams;
    private final WebServer web;

    public GameApi(Settings settings, Store store, Games games) throws IOException {
        var clients = new Clients(settings);
        streams = new EventStreams(settings.maxWatchers(), clients, store.clock());
        var metrics = new Metrics(store, games, streams);
        var listener = new WebServer.Listener(
                settings.host(), settings.port(), settings.maxWatchers() + CONNECTIONS_BESIDE_WATCHERS);
        try {
            web = new WebServer(listener, new MoveShortcut(games, clients, metrics), config -> {
                config.requestLogger.http(metrics::record);
                config.routes.before(clients::admit);
                new GameRoutes(store, games, clients).register(config.routes);
                config.routes.get("/api/games/{id}/events", context -> streams.open(context, games));
                new AnalysisRoutes(games, clients).register(config.routes);
                config.routes.get("/healthz", context -> {
                    store.tick();
                    Reply.json(context, 200, Map.of("status", "UP"));
                });
                config.routes.get("/metrics", context -> {
                    if (!settings.publicMetrics() && !clients.of(context).local()) {
                        throw new Refusal(
                                403,
                                "Only a local client may read the metrics, and behind a proxy there is none."
                                        + " Start the server with --public-metrics.");
                    }
                    metrics.scrape(context);
                });
                new Pages().register(config.routes);
            });
        } catch (IOException e) {
            streams.close();
            throw e;
        }
    }

    public int port() {
        return web.port();
    }

    @Override
    public void close() {
        streams.close();
        web.close();
    }
}
