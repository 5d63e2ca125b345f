package io.plykit.server;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicLong;

/** Time that stands still until a test moves it. */
public final class SteppedClock implements InstantSource {
    private final AtomicLong millis = new AtomicLong(1_800_000_000_000L);

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(millis.get());
    }

    /** Time passes while a server is up: its health check ticks the service's clock after each second. */
    public void pass(long duration, Service up) {
        up.get("/healthz").expect(200);
        for (long left = duration; left > 0; left -= 1000) {
            jump(Math.min(left, 1000));
            up.get("/healthz").expect(200);
        }
    }

    /** Time passes at once. More than a second of that is an outage. */
    public void jump(long duration) {
        millis.addAndGet(duration);
    }
}
