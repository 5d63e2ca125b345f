package io.plykit.server.http;

import io.javalin.http.Context;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.ee10.servlet.ServletContextResponse;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.jspecify.annotations.Nullable;

/**
 * A response that is written only as fast as its client reads. It asks for more bytes when the socket has taken the
 * last, so there is no queue, and a client that stops reading holds no thread. Jetty's idle timeout then drops it.
 */
public abstract class PacedResponse {
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private final Callback whenWritten = Callback.from(InvocationType.NON_BLOCKING, this::resume, failure -> abort());

    /** Calls of {@link #pump} not yet served. Whoever raises it from 0 serves them all, so no caller waits. */
    private final AtomicInteger calls = new AtomicInteger();

    /** Jetty's own response, under the servlet's, whose stream would copy each event and then need a flush. */
    private volatile @Nullable Response response;

    private volatile boolean writing;
    private volatile boolean aborted;
    private boolean closed;

    /** The next bytes, or null if there are none for now. */
    protected abstract @Nullable ByteBuffer next();

    /** Whether {@link #next} has given its last bytes. */
    protected abstract boolean exhausted();

    /** Runs once, however the response ends. */
    protected abstract void closed();

    /** The servlet is not told the length, since it sees none of the bytes and would take the answer for cut short. */
    final void start(Context context, int length) {
        underTheServlet(context).getHeaders().put(HttpHeader.CONTENT_LENGTH, length);
        start(context);
    }

    public final void start(Context context) {
        context.future(() -> {
            response = underTheServlet(context);
            pump();
            return done;
        });
    }

    private static Response underTheServlet(Context context) {
        return ServletContextResponse.getServletContextResponse(context.res()).getWrapped();
    }

    private void resume() {
        writing = false;
        pump();
    }

    public final void abort() {
        aborted = true;
        pump();
    }

    public final void pump() {
        if (calls.getAndIncrement() > 0) {
            return;
        }
        for (int served = 1; served > 0; served = calls.addAndGet(-served)) {
            if (!closed && (aborted || write())) {
                closed = true;
                closed();
                done.complete(true);
            }
        }
    }

    /** Starts the next write unless one is under way, and tells whether the response is over. */
    private boolean write() {
        Response out = response;
        if (out == null || writing) {
            return false;
        }
        ByteBuffer bytes = next();
        if (bytes == null) {
            return exhausted();
        }
        writing = true;
        out.write(false, bytes, whenWritten);
        return false;
    }
}
