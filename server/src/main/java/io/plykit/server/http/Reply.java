package io.plykit.server.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.javalin.http.Context;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Sends an answer without waiting for the client to read it. */
public final class Reply {
    /** An answer up to this size fits Jetty's buffer, which Jetty sends in its own time. */
    public static final int BUFFERED = 8 * 1024;

    private static final int LARGE = 64 * 1024;
    private static final JsonMapper JSON = new JsonMapper();

    /** The bytes of large answers that slow readers may keep in this process's heap. */
    private static final Semaphore UNREAD = new Semaphore(64 << 20);

    private Reply() {}

    public static byte[] toJson(Object value) {
        try {
            return JSON.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void json(Context context, int status, Object value) {
        fresh(context, status, "application/json", toJson(value));
    }

    /** Sends bytes that were made for this request. */
    public static void fresh(Context context, int status, String type, byte[] body) {
        int held = body.length > LARGE ? body.length : 0;
        if (held > 0 && !UNREAD.tryAcquire(held)) {
            throw Refusal.tooMany("The server is sending too many long answers. Try again.", 5);
        }
        context.header("Cache-Control", "no-store");
        send(context, status, type, body, held);
    }

    /** Answers a request that Javalin has not seen, with the headers that {@link #fresh} gives. */
    public static void direct(Response response, int status, String type, byte[] body, Callback callback) {
        response.setStatus(status);
        response.getHeaders()
                .add(HttpHeader.CACHE_CONTROL, "no-store")
                .add(HttpHeader.CONTENT_TYPE, type)
                .add("X-Content-Type-Options", "nosniff");
        response.write(true, ByteBuffer.wrap(body), callback);
    }

    /** Whether the request is a HEAD, whose answer must end with its headers. */
    public static boolean headersOnly(Context context) {
        return context.req().getAttribute(Dispatcher.HEAD) != null;
    }

    /** Sends bytes that all requests share. */
    static void shared(Context context, String type, byte[] body) {
        send(context, 200, type, body, 0);
    }

    private static void send(Context context, int status, String type, byte[] body, int held) {
        context.status(status).contentType(type).header("X-Content-Type-Options", "nosniff");
        if (body.length <= BUFFERED) {
            try {
                context.res().getOutputStream().write(body);
            } catch (IOException e) {
                // The client has gone.
            }
            return;
        }
        new PacedResponse() {
            private int sent;

            /** The JDK copies each write into direct memory that the thread then keeps, so the writes are small. */
            @Override
            protected @Nullable ByteBuffer next() {
                int start = sent;
                sent = Math.min(body.length, start + 2 * BUFFERED);
                return start == sent ? null : ByteBuffer.wrap(body, start, sent - start);
            }

            @Override
            protected boolean exhausted() {
                return sent == body.length;
            }

            @Override
            protected void closed() {
                UNREAD.release(held);
            }
        }.start(context, body.length);
    }
}
