package io.plykit.server.api;

import io.javalin.http.Context;
import io.plykit.server.http.ClientSlots;
import io.plykit.server.http.Clients;
import io.plykit.server.http.HangUpWatch;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Refusal;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A short queue for work that keeps a core busy. It runs on a quarter of the cores, and on at most four. */
final class AnalysisQueue {
    private static final int WAIT_SECONDS = 5;

    private final Clients clients;
    private final ClientSlots slots = new ClientSlots(16, 2);
    private final Semaphore cores =
            new Semaphore(Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() / 4)), true);

    AnalysisQueue(Clients clients) {
        this.clients = clients;
    }

    /** Answers with the work's result as JSON. The work is interrupted, or never begun, if the client hangs up. */
    void answer(Context context, Callable<?> work) throws Exception {
        Clients.Client client = clients.of(context);
        if (!slots.take(client)) {
            throw busy();
        }
        Object result;
        try {
            result = HangUpWatch.whileConnected(context, () -> onACore(work));
        } finally {
            slots.leave(client);
        }
        Reply.json(context, 200, result);
    }

    private Object onACore(Callable<?> work) throws Exception {
        if (!cores.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
            throw busy();
        }
        try {
            return work.call();
        } finally {
            cores.release();
        }
    }

    private static Refusal busy() {
        return Refusal.tooMany("The server is busy with other analysis. Try again shortly.", 2);
    }
}
