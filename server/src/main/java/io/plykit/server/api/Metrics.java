package io.plykit.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.router.Endpoint;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Games;
import io.plykit.server.store.Store;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Prometheus metrics. A label names a route's pattern and never a path, which would give away a game's id. */
final class Metrics {
    private record Series(String route, int status) {}

    private static final Duration[] BUCKETS =
            IntStream.of(1, 5, 25, 100, 500, 2500).mapToObj(Duration::ofMillis).toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    Metrics(Store store, Games games, EventStreams streams) {
        FunctionCounter.builder("plykit.moves", games, Games::movesPlayed)
                .description("Moves that this server has stored")
                .register(registry);
        FunctionCounter.builder("plykit.commits", store, Store::commits)
                .description("Commits, each of one or more changes")
                .register(registry);
        Gauge.builder("plykit.watchers", streams::size)
                .description("Open event streams")
                .register(registry);
        Gauge.builder("plykit.cached.games", games::cached)
                .description("Games in memory")
                .register(registry);
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
    }

    void record(Context context, Float millis) {
        Endpoint endpoint = context.endpoints().lastHttpEndpoint();
        record(endpoint == null ? "none" : endpoint.path, context.statusCode(), (long) (millis * 1e6));
    }

    void record(String route, int status, long nanos) {
        timers.computeIfAbsent(new Series(route, status), this::timer).record(nanos, TimeUnit.NANOSECONDS);
    }

    private Timer timer(Series series) {
        return Timer.builder("plykit.requests")
                .description("Time to answer a request; for an event stream, its life")
                .tags("route", series.route(), "status", String.valueOf(series.status()))
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    void scrape(Context context) {
        Reply.fresh(
                context,
                200,
                "text/plain; version=0.0.4; charset=utf-8",
                registry.scrape().getBytes(UTF_8));
    }
}
