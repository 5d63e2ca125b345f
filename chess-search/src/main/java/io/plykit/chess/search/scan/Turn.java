package io.plykit.chess.search.scan;

import java.util.concurrent.CompletableFuture;

/**
 * Lets workers do one step of their batches in file order. Workers start on batches in that order too, so the one that
 * is waited for is always at work.
 */
final class Turn implements AutoCloseable {
    private final CompletableFuture<Boolean> previous;
    private final CompletableFuture<Boolean> passed = new CompletableFuture<>();

    private Turn(CompletableFuture<Boolean> previous) {
        this.previous = previous;
    }

    static Turn first() {
        return new Turn(CompletableFuture.completedFuture(true));
    }

    Turn next() {
        return new Turn(passed);
    }

    /** Waits for the turn. Returns false if it never comes, since an earlier batch has failed or was the last. */
    boolean await() {
        return previous.join();
    }

    void pass() {
        passed.complete(true);
    }

    /** Unless the turn was passed on, no later one comes. */
    @Override
    public void close() {
        passed.complete(false);
    }
}
