package io.plykit.server.browse;

import io.plykit.chess.search.GameCollection;
import io.plykit.server.engine.ChessEngine;
import io.plykit.server.http.Pages;
import io.plykit.server.http.Reply;
import io.plykit.server.http.WebServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A running collection browser. Its routes are promised; this class is only how {@code plykit browse} starts it. */
public final class BrowseServer implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 200;

    private final GameCollection collection;
    private final Searches searches;
    private final BackgroundIndexing indexing;
    private final WebServer web;
    private @Nullable ChessEngine engine;

    /** Opens the files and starts to listen, or says why it cannot. */
    public BrowseServer(BrowseSettings settings) throws IOException {
        GameCollection.Builder files = GameCollection.builder();
        settings.files().forEach(file -> files.file(file.path(), file.name()));
        collection = files.open();
        WarmUp.start(collection, settings);
        searches = new Searches(collection, settings);
        indexing = new BackgroundIndexing(collection, settings);
        try {
            engine = settings.engine() == null ? null : new ChessEngine(settings.engine());
            web = new WebServer(new WebServer.Listener(settings.host(), settings.port(), MOST_CONNECTIONS), config -> {
                config.routes.before(new OriginGuard(settings.host())::admit);
                new CollectionRoutes(collection, searches, indexing, settings.charset()).register(config.routes);
                new TreeRoutes(searches).register(config.routes);
                new NameRoutes(searches).register(config.routes);
                BoardRoutes.register(config.routes);
                EngineRoutes.register(config.routes, engine);
                config.routes.get("/healthz", context -> Reply.json(context, 200, Map.of("status", "UP")));
                new Pages("page/browse/browse.html", "browse/openapi.json").register(config.routes);
            });
        } catch (IOException | RuntimeException e) {
            closeEngine();
            indexing.close();
            collection.close();
            throw e;
        }
    }

    public int port() {
        return web.port();
    }

    /** The command that makes an index that lasts, if the files need one. */
    public Optional<String> speedUpCommand() throws IOException {
        return SpeedUp.commandFor(collection.files());
    }

    /** Gives up the searches under way, and closes the files. */
    @Override
    public void close() {
        searches.cancelAll();
        closeEngine();
        web.close();
        indexing.close();
        try {
            collection.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void closeEngine() {
        if (engine != null) {
            engine.close();
        }
    }
}
