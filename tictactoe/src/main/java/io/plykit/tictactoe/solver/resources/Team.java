package io.plykit.tictactoe.solver.resources;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * A searcher for each thread. The calling thread takes a question alone at first. If it proves hard, all of them race
 * for the answer, and help each other through the tables that they share. No thread outlives its question.
 *
 * @param <S> the kind of searcher
 */
public final class Team<S> {
    /** Below this many nodes, starting a thread costs more than it gains. */
    private static final long NODES_ALONE = 2_000;

    private final int threads;
    private final Function<Budget, S> newSearcher;
    private final BooleanSupplier timeIsUp;
    private final List<Budget> budgets = new ArrayList<>();
    private final List<S> searchers = new ArrayList<>();
    private volatile boolean raceIsOver;

    /** Only the calling thread asks {@code timeIsUp}. */
    public Team(int threads, BooleanSupplier timeIsUp, Function<Budget, S> newSearcher) {
        this.threads = threads;
        this.timeIsUp = timeIsUp;
        this.newSearcher = newSearcher;
        addSearcher(() -> raceIsOver || timeIsUp.getAsBoolean());
    }

    private void addSearcher(BooleanSupplier mustStop) {
        var budget = new Budget(mustStop);
        budgets.add(budget);
        searchers.add(newSearcher.apply(budget));
    }

    /** The answer; empty if time ran out, or the calling thread used its share of nodes first. */
    public <T> Optional<T> ask(long share, Function<S, T> question) {
        if (threads == 1 || share <= NODES_ALONE) {
            return attempt(0, share, question);
        }
        Optional<T> answer = attempt(0, NODES_ALONE, question);
        return answer.isPresent() || timeIsUp() ? answer : race(share, question);
    }

    private <T> Optional<T> race(long share, Function<S, T> question) {
        while (searchers.size() < threads) {
            addSearcher(() -> raceIsOver);
        }
        var answer = new AtomicReference<Optional<T>>(Optional.empty());
        var helpers = new ArrayList<CompletableFuture<Void>>();
        try {
            for (int i = 1; i < threads; i++) {
                int helper = i;
                helpers.add(CompletableFuture.runAsync(
                        () -> run(helper, Long.MAX_VALUE, question, answer),
                        task -> new Thread(task, "plykit-solver-" + helper).start()));
            }
            run(0, share, question, answer);
        } finally {
            raceIsOver = true;
            awaitAll(helpers);
        }
        return Objects.requireNonNull(answer.get());
    }

    private <T> void run(int searcher, long share, Function<S, T> question, AtomicReference<Optional<T>> answer) {
        try {
            attempt(searcher, share, question).ifPresent(found -> answer.set(Optional.of(found)));
        } finally {
            raceIsOver = true;
        }
    }

    private void awaitAll(List<CompletableFuture<Void>> helpers) {
        try {
            CompletableFuture.allOf(helpers.toArray(new CompletableFuture<?>[0]))
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            raceIsOver = false;
        }
    }

    private <T> Optional<T> attempt(int searcher, long share, Function<S, T> question) {
        budgets.get(searcher).allow(share);
        try {
            return Optional.of(question.apply(searchers.get(searcher)));
        } catch (Budget.Spent e) {
            return Optional.empty();
        }
    }

    public boolean timeIsUp() {
        return timeIsUp.getAsBoolean();
    }

    /** The nodes of all threads so far. */
    public long nodes() {
        long nodes = 0;
        for (Budget budget : budgets) {
            nodes += budget.nodes();
        }
        return nodes;
    }
}
