package io.plykit.chess.search.scan;

import java.util.concurrent.CompletableFuture;

/**
 * Lets workers do one step of their batches in file order. Workers start on batches in that order too, so the one that
 * is waited for is always at work.
 */
final class ThreadOrder {
    private final CompletableFuture<Boolean> earlier;
    private final CompletableFuture<Boolean> own = new CompletableFuture<>();

    private ThreadOrder(CompletableFuture<Boolean> earlier) {
        this.earlier = earlier;
    }

    static ThreadOrder first() {
        return new ThreadOrder(CompletableFuture.completedFuture(true));
    }

    /** The order of the batch after this one. */
    ThreadOrder next() {
        return new ThreadOrder(own);
    }

    /** Waits until the earlier batches have done the step. Returns false if one has failed, or was the last. */
    boolean awaitEarlier() {
        return earlier.join();
    }

    /** Says whether later batches may do the step. Only the first call counts. */
    void finish(boolean laterOnesGoOn) {
        own.complete(laterOnesGoOn);
    }
}
