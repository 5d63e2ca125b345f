package io.plykit.server.http;

import io.javalin.http.Context;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A response that is written only as fast as its client reads. It asks for more bytes when the socket can take them,
 * so there is no queue, and a client that stops reading holds no thread. Jetty's idle timeout then drops it.
 */
public abstract class PacedResponse implements WriteListener {
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();

    /** Calls of {@link #pump} not yet served. Whoever raises it from 0 serves them all, so no caller waits. */
    private final AtomicInteger calls = new AtomicInteger();

    private volatile @Nullable ServletOutputStream out;
    private volatile boolean possible;
    private volatile boolean aborted;
    private boolean unflushed;
    private boolean closed;

    /** The next bytes, or null if there are none for now. */
    protected abstract byte @Nullable [] next();

    /** Whether {@link #next} has given its last bytes. */
    protected abstract boolean exhausted();

    /** Runs once, however the response ends. */
    protected abstract void closed();

    public final void start(Context context) {
        context.future(() -> {
            try {
                ServletOutputStream stream = context.res().getOutputStream();
                out = stream;
                stream.setWriteListener(this);
            } catch (IOException | IllegalStateException e) {
                abort();
            }
            return done;
        });
    }

    @Override
    public final void onWritePossible() {
        possible = true;
        pump();
    }

    @Override
    public final void onError(Throwable failure) {
        abort();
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

    /** Writes what the socket takes now, and tells whether the response is over. */
    private boolean write() {
        ServletOutputStream stream = out;
        try {
            while (possible && stream != null && stream.isReady()) {
                byte[] bytes = next();
                if (bytes != null) {
                    stream.write(bytes);
                    unflushed = true;
                } else if (exhausted()) {
                    return true;
                } else if (unflushed) {
                    unflushed = false;
                    stream.flush();
                } else {
                    break;
                }
            }
            return false;
        } catch (IOException | IllegalStateException e) {
            return true;
        }
    }
}
