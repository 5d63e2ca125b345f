package io.plykit.server.http;

import io.plykit.server.play.Refusal;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Reads each request's whole body as it arrives, without a thread, and only then passes the request on. All bodies
 * share one budget of memory, and each has a deadline, so clients that stall cannot use up the server.
 */
final class BodyGatherer extends Handler.Wrapper {
    /** The request attribute that holds the body's bytes. */
    static final String BYTES = BodyGatherer.class.getName();

    private static final int KIB = 1024;
    private static final int MIB = KIB * KIB;
    private static final int LARGEST_BODY = 64 * KIB;
    private static final int LARGEST_PGN = 16 * MIB;
    private static final int BUDGET = 80 * MIB;

    /** The part of the budget that files of PGN must leave to ordinary bodies. */
    private static final int RESERVE = 16 * MIB;

    /** A body this small is outside the budget, so that games go on while the budget is spent. */
    private static final int ALLOWANCE = KIB;

    /** Many clients send their whole body before they read, so a refused one up to this size is read and dropped. */
    private static final int LARGEST_DROPPED = 32 * MIB;

    private final Duration deadline;
    private final AtomicLong spent = new AtomicLong();

    BodyGatherer(Duration deadline, Handler next) {
        super(next);
        this.deadline = deadline;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        new Upload(request, response, callback).start();
        return true;
    }

    /** One request's body. Jetty calls it from one thread at a time. */
    private final class Upload {
        private final Request request;
        private final Response response;
        private final Callback callback;
        private final int limit;
        private byte[] bytes = {};
        private int length;
        private int charged;
        private boolean refused;
        private Scheduler.@Nullable Task timeout;

        Upload(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            this.callback = callback;
            this.limit = "/api/lab/pgn".equals(request.getHttpURI().getPath()) ? LARGEST_PGN : LARGEST_BODY;
        }

        void start() {
            if (request.getLength() <= limit) {
                read();
            } else if (request.getLength() > LARGEST_DROPPED
                    || request.getHeaders().contains(HttpHeader.EXPECT)) {
                Problems.write(response, tooLarge(), callback);
            } else {
                refuse(tooLarge());
            }
        }

        private void read() {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                if (Content.Chunk.isFailure(chunk)) {
                    giveUp(chunk.getFailure());
                    return;
                }
                Refusal refusal = take(chunk);
                chunk.release();
                if (refusal != null) {
                    refuse(refusal);
                    return;
                } else if (chunk.isLast() || length > LARGEST_DROPPED) {
                    finish();
                    return;
                }
            }
            if (timeout == null) {
                timeout = request.getComponents().getScheduler().schedule(() -> socket().close(), deadline);
            }
            request.demand(Invocable.from(InvocationType.NON_BLOCKING, this::read));
        }

        /** Keeps a chunk's bytes, or says why it cannot. */
        private @Nullable Refusal take(Content.Chunk chunk) {
            int start = length;
            length += chunk.remaining();
            if (refused) {
                return null;
            } else if (length > limit) {
                return tooLarge();
            } else if (length > bytes.length && !grow()) {
                return Refusal.tooMany("The server is receiving too many long requests. Try again.", 5);
            }
            chunk.get(bytes, start, length - start);
            return null;
        }

        /** Room is taken for what has arrived, and not for what was declared, which costs a client nothing. */
        private boolean grow() {
            long largest = request.getLength() < 0 ? limit : request.getLength();
            int capacity = (int) Math.min(largest, Math.max(length, 2L * bytes.length));
            if (capacity > ALLOWANCE) {
                long total = spent.addAndGet(capacity - charged);
                charged = capacity;
                if (total > (capacity > LARGEST_BODY ? BUDGET - RESERVE : BUDGET)) {
                    return false;
                }
            }
            bytes = Arrays.copyOf(bytes, capacity);
            return true;
        }

        private Refusal tooLarge() {
            String size = limit < MIB ? limit / KIB + " KiB" : limit / MIB + " MiB";
            return new Refusal(413, "This request may hold at most " + size + ".");
        }

        private void refuse(Refusal refusal) {
            refused = true;
            release();
            Problems.write(response, refusal, Callback.from(this::read, this::giveUp));
        }

        private void finish() {
            cancelTimeout();
            if (refused) {
                callback.succeeded();
                return;
            }
            request.setAttribute(BYTES, length == bytes.length ? bytes : Arrays.copyOf(bytes, length));
            try {
                getHandler()
                        .handle(request, response, charged == 0 ? callback : Callback.from(this::release, callback));
            } catch (Exception e) {
                giveUp(e);
            }
        }

        private void giveUp(Throwable failure) {
            cancelTimeout();
            release();
            socket().close();
            callback.failed(new EofException(failure));
        }

        private void cancelTimeout() {
            if (timeout != null) {
                timeout.cancel();
            }
        }

        private void release() {
            spent.addAndGet(-charged);
            charged = 0;
            bytes = new byte[0];
        }

        private EndPoint socket() {
            return request.getConnectionMetaData().getConnection().getEndPoint();
        }
    }
}
