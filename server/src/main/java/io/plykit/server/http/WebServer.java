package io.plykit.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.servlet.DefaultTasks;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;

/** Javalin and Jetty, set up so that no thread ever waits for a client. */
public final class WebServer implements AutoCloseable {
    /** Where to listen, and how many connections to hold at most. Port 0 takes any free port. */
    public record Listener(String host, int port, int connections) {}

    private static final Duration TIME_FOR_A_BODY = Duration.ofSeconds(30);

    private final Javalin javalin;

    /** Starts to listen. {@code routes} adds the routes, whose failures are answered as {@link Problems}. */
    public WebServer(Listener listener, Consumer<JavalinConfig> routes) throws IOException {
        this(listener, Shortcut.NONE, routes);
    }

    public WebServer(Listener listener, Shortcut shortcut, Consumer<JavalinConfig> routes) throws IOException {
        this(listener, new BodyGatherer(TIME_FOR_A_BODY, new Dispatcher(shortcut)), routes);
    }

    WebServer(Listener listener, BodyGatherer front, Consumer<JavalinConfig> routes) throws IOException {
        javalin = Javalin.create(config -> {
            configure(config, listener, front);
            Problems.register(config);
            routes.accept(config);
        });
        try {
            javalin.start();
        } catch (JavalinException e) {
            throw new IOException(
                    "cannot listen on " + listener.host() + ":" + listener.port() + ": " + rootCause(e), e);
        }
    }

    @SuppressWarnings("unchecked")
    private static void configure(JavalinConfig config, Listener listener, BodyGatherer front) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.threadPool = new RequestThreads();
        // Javalin's other four stages would match each path again, to find no handler.
        config.requestLifeCycle(DefaultTasks.INSTANCE.getBEFORE(), DefaultTasks.INSTANCE.getHTTP());
        config.jetty.modifyServer(server -> {
            server.setHandler(new GracefulHandler(front));
            server.setStopTimeout(10_000);
            server.setErrorHandler(new Problems.FromJetty());
            server.addBean(new NetworkConnectionLimit(listener.connections(), server));
        });
        config.jetty.addConnector((server, http) -> connector(server, http, listener));
    }

    private static ServerConnector connector(Server server, HttpConfiguration http, Listener listener) {
        http.setSendServerVersion(false);
        http.setOutputBufferSize(2 * Reply.BUFFERED);
        http.setOutputAggregationSize(2 * Reply.BUFFERED);
        // The cache would keep tokens in memory, and take heap for every connection.
        http.setHeaderCacheSize(0);
        var connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(listener.host());
        connector.setPort(listener.port());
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
        javalin.stop();
    }
}
