package io.plykit.tictactoe.solver.resources;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Counts nodes, and stops a search that has used its share of them or the caller's time. */
public final class Budget {
    /** Unwinds a search. What it had finished stays in the tables, so a second attempt soon catches up. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Spent() {
            super(null, null, false, false);
        }
    }

    /** The share of a first attempt. Each later round doubles it. */
    public static final long FIRST_SHARE = 200;

    private long start;
    private long nanos;
    private long nodes;
    private long lastNode;

    public void start(Duration limit) {
        if (limit.isNegative()) {
            throw new IllegalArgumentException("the time limit is negative: " + limit);
        }
        start = System.nanoTime();
        nanos = TimeUnit.NANOSECONDS.convert(limit);
    }

    /** Lets the next attempt search this many nodes. */
    public void allow(long share) {
        lastNode = nodes + share;
    }

    public void countNode() {
        nodes++;
        if (nodes > lastNode || (nodes % 256 == 0 && isLate())) {
            throw new Spent();
        }
    }

    public boolean isLate() {
        return System.nanoTime() - start >= nanos || Thread.currentThread().isInterrupted();
    }

    public long nodes() {
        return nodes;
    }
}
