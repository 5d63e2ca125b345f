package io.plykit.tictactoe.solver.resources;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The end of a caller's time. An interrupt of the thread that asks also ends it. */
public final class Deadline {
    private final long start = System.nanoTime();
    private final long nanos;

    public Deadline(Duration limit) {
        if (limit.isNegative()) {
            throw new IllegalArgumentException("the time limit is negative: " + limit);
        }
        nanos = TimeUnit.NANOSECONDS.convert(limit);
    }

    public boolean hasPassed() {
        return System.nanoTime() - start >= nanos || Thread.currentThread().isInterrupted();
    }

    /** A deadline that comes once this fraction of the remaining time is used. */
    public Deadline part(double fraction) {
        return new Deadline(Duration.ofNanos((long) (nanosLeft() * fraction)));
    }

    /** A deadline that leaves this much more time than is left now. */
    public Deadline plus(Duration more) {
        return new Deadline(more.plusNanos(nanosLeft()));
    }

    private long nanosLeft() {
        return Math.max(0, nanos - (System.nanoTime() - start));
    }
}
