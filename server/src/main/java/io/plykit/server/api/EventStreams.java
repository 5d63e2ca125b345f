package io.plykit.server.api;

import io.javalin.http.Context;
import io.plykit.server.http.Body;
import io.plykit.server.http.ClientSlots;
import io.plykit.server.http.Clients;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Games;
import io.plykit.server.play.Match;
import io.plykit.server.play.Refusal;
import io.plykit.server.store.ServiceClock;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The open event streams. */
final class EventStreams implements AutoCloseable {
    private static final int PING_SECONDS = 10;
    private static final int PER_ADDRESS = 200;

    private final Clients clients;
    private final ServiceClock clock;
    private final ClientSlots slots;
    private final Set<EventStream> open = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService pinger =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "plykit-ping"));

    /** Only the pinger's thread counts it. */
    private long second;

    @SuppressWarnings("FutureReturnValueIgnored")
    EventStreams(int most, Clients clients, ServiceClock clock) {
        this.clock = clock;
        this.clients = clients;
        this.slots = new ClientSlots(most, PER_ADDRESS);
        pinger.scheduleWithFixedDelay(this::ping, 1, 1, TimeUnit.SECONDS);
    }

    private void ping() {
        second++;
        open.forEach(stream -> stream.pingIfDue(second));
    }

    void open(Context context, Games games) {
        if (EventStream.FINAL_ID.equals(context.header("Last-Event-ID"))) {
            // This status is the one way to stop an EventSource from reconnecting.
            context.status(204).header("Cache-Control", "no-store");
            return;
        }
        EventStream.Wanted wanted = wanted(context);
        Match match = games.find(context.pathParam("id"));
        context.contentType("text/event-stream").header("Cache-Control", "no-store");
        if (Reply.headersOnly(context)) {
            return;
        }
        Clients.Client client = clients.of(context);
        if (!slots.take(client)) {
            throw Refusal.tooMany("Too many games are being watched. Try again shortly.", PING_SECONDS);
        }
        var stream = new EventStream(match, clock, wanted, closed -> {
            open.remove(closed);
            slots.leave(client);
        });
        open.add(stream);
        match.watch(stream);
        try {
            match.catchUp();
        } catch (RuntimeException e) {
            stream.abort();
            throw e;
        }
        if (pinger.isShutdown()) {
            stream.dismiss();
        }
        // Tells nginx to pass each event on at once.
        context.header("X-Accel-Buffering", "no");
        stream.start(context);
    }

    private static EventStream.Wanted wanted(Context context) {
        // A browser repeats its first URL when it reconnects, so the header has the last word.
        int after = Body.count(
                "Last-Event-ID", context.header("Last-Event-ID"), Body.count("after", context.queryParam("after"), 0));
        int heartbeat = Body.count("heartbeat", context.queryParam("heartbeat"), PING_SECONDS);
        if (heartbeat < 1 || heartbeat > PING_SECONDS) {
            throw new Refusal(400, "heartbeat must be from 1 to " + PING_SECONDS + " seconds.");
        }
        return new EventStream.Wanted(
                after,
                "true".equals(context.queryParam("join")),
                "true".equals(context.queryParam("state")),
                heartbeat);
    }

    int size() {
        return open.size();
    }

    @Override
    public void close() {
        pinger.shutdownNow();
        open.forEach(EventStream::dismiss);
    }
}
