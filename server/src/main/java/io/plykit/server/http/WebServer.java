package io.plykit.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Handler;
import io.javalin.http.servlet.DefaultTasks;
import io.javalin.util.JavalinException;
import io.plykit.server.Settings;
import io.plykit.server.play.Games;
import io.plykit.server.store.Store;
import java.io.IOException;
import java.util.Map;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Javalin and Jetty, set up so that no thread ever waits for a client. */
public final class WebServer implements AutoCloseable {
    private static final int CONNECTIONS_BESIDE_WATCHERS = 4000;

    private final Streams streams;
    private final Javalin javalin;

    public WebServer(Settings settings, Store store, Games games) throws IOException {
        var clients = new Clients(settings);
        streams = new Streams(settings.maxWatchers(), clients);
        var metrics = new Metrics(store, games, streams);
        javalin = Javalin.create(config -> {
            configure(config, settings);
            config.requestLogger.http(metrics::record);
            config.routes.before(clients::admit);
            Problems.register(config.routes);
            new GameRoutes(games, clients).register(config.routes);
            config.routes.get("/api/games/{id}/events", context -> streams.open(context, games));
            new AnalysisRoutes(games, clients).register(config.routes);
            Handler health = context -> {
                store.check();
                Reply.json(context, 200, Map.of("status", "UP"));
            };
            // Left to itself, Javalin answers any HEAD with 200.
            config.routes.get("/healthz", health).head("/healthz", health);
            config.routes.get("/metrics", metrics::scrape);
            new Pages().register(config.routes);
        });
        try {
            javalin.start();
        } catch (JavalinException e) {
            streams.close();
            throw new IOException("cannot listen on " + settings + ": " + rootCause(e), e);
        }
    }

    @SuppressWarnings("unchecked")
    private static void configure(JavalinConfig config, Settings settings) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        var threads = new QueuedThreadPool(200, 8);
        threads.setName("plykit-http");
        // The selector keeps its thread, where Jetty would hand selecting over for every request.
        threads.setReservedThreads(0);
        config.jetty.threadPool = threads;
        // Javalin's other four stages would match each path again, to find no handler.
        config.requestLifeCycle(DefaultTasks.INSTANCE.getBEFORE(), DefaultTasks.INSTANCE.getHTTP());
        config.jetty.modifyServer(server -> {
            // A body is gathered without a thread. One byte past the limit is enough to refuse it.
            var bodies = new EagerContentHandler(
                    new EagerContentHandler.RetainedContentLoaderFactory(Body.LARGEST + 1, 0, false));
            server.setHandler(new GracefulHandler(new EarlyRefusal(bodies)));
            server.setStopTimeout(10_000);
            server.setErrorHandler(new Problems.FromJetty());
            server.addBean(new NetworkConnectionLimit(settings.maxWatchers() + CONNECTIONS_BESIDE_WATCHERS, server));
        });
        config.jetty.addConnector((server, http) -> connector(server, http, settings));
    }

    private static ServerConnector connector(Server server, HttpConfiguration http, Settings settings) {
        http.setSendServerVersion(false);
        http.setOutputBufferSize(2 * Reply.BUFFERED);
        http.setOutputAggregationSize(2 * Reply.BUFFERED);
        // The cache would keep tokens in memory, and take heap for every connection.
        http.setHeaderCacheSize(0);
        var connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(settings.host());
        connector.setPort(settings.port());
        connector.setAcceptQueueSize(2048);
        // Otherwise the kernel keeps megabytes for each client that has stopped reading.
        connector.setAcceptedSendBufferSize(64 * 1024);
        connector.setIdleTimeout(30_000);
        connector.setShutdownIdleTimeout(250);
        return connector;
    }

    private static String rootCause(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return root.getMessage() == null ? "no such host" : root.getMessage();
    }

    public int port() {
        return javalin.port();
    }

    @Override
    public void close() {
        streams.close();
        javalin.stop();
    }
}
