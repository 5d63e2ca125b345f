package io.plykit.server.http;

import io.javalin.http.Context;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * Interrupts long work whose client has closed its connection. Jetty does not read from a connection while its request
 * is being handled, so it would notice only when it wrote the answer.
 */
public final class HangUpWatch {
    private static final Duration PERIOD = Duration.ofMillis(50);

    private final Thread worker = Thread.currentThread();
    private final EndPoint socket;
    private final Scheduler scheduler;
    private boolean stopped;
    private boolean hungUp;
    private boolean tookByteOfNextRequest;

    private HangUpWatch(Request request) {
        socket = request.getConnectionMetaData().getConnection().getEndPoint();
        scheduler = request.getComponents().getScheduler();
    }

    /** Runs work on this thread. If the client hangs up, the work is interrupted and its result is thrown away. */
    public static <T> T whileConnected(Context context, Callable<T> work) throws Exception {
        var watch = new HangUpWatch(ServletContextRequest.getServletContextRequest(context.req()));
        watch.scheduler.schedule(watch::check, PERIOD);
        T result;
        try {
            result = work.call();
        } catch (InterruptedException e) {
            throw abandoned();
        } finally {
            watch.stop(context);
        }
        if (watch.hungUp) {
            throw abandoned();
        }
        return result;
    }

    private static Refusal abandoned() {
        return new Refusal(408, "The connection was closed before the answer was ready.");
    }

    private synchronized void check() {
        if (stopped) {
            return;
        }
        int read = readOneByte();
        if (read < 0) {
            hungUp = true;
            worker.interrupt();
        } else if (read > 0) {
            tookByteOfNextRequest = true;
        } else {
            scheduler.schedule(this::check, PERIOD);
        }
    }

    private int readOneByte() {
        try {
            return socket.fill(BufferUtil.allocate(1));
        } catch (IOException e) {
            return -1;
        }
    }

    private synchronized void stop(Context context) {
        stopped = true;
        if (hungUp) {
            // The thread goes on to serve others, so its interrupt is cleared.
            Thread.interrupted();
        } else if (tookByteOfNextRequest) {
            // A client that pipelines sends its unanswered requests again on a new connection.
            context.header("Connection", "close");
        }
    }
}
