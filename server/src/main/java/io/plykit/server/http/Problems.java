package io.plykit.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.plykit.server.play.Refusal;
import io.plykit.server.store.StoreUnavailable;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns every failure into {@code application/problem+json}. */
final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final String TYPE = "application/problem+json";

    private Problems() {}

    static void register(RoutesConfig routes) {
        routes.exception(Refusal.class, (refusal, context) -> send(context, refusal));
        routes.exception(
                StoreUnavailable.class,
                (e, context) -> send(context, new Refusal(503, "The database is not answering. Try again shortly.")));
        routes.exception(HttpResponseException.class, (e, context) -> {
            if (e.getStatus() == 405) {
                context.header("Allow", String.join(", ", e.getDetails().values()));
            }
            send(context, new Refusal(e.getStatus(), "No route answers this method and path."));
        });
        routes.exception(Exception.class, (e, context) -> {
            LOG.error("A request failed", e);
            send(context, new Refusal(500, "The server failed. Its log has the cause."));
        });
    }

    private static void send(Context context, Refusal refusal) {
        switch (refusal.status()) {
            case 401 -> context.header("WWW-Authenticate", "Bearer");
            case 429, 503 ->
                context.header(
                        "Retry-After",
                        refusal.facts().getOrDefault("retryAfter", 1).toString());
            default -> {}
        }
        Reply.fresh(context, refusal.status(), TYPE, body(refusal));
    }

    private static byte[] body(Refusal refusal) {
        var problem = new LinkedHashMap<String, Object>();
        problem.put("title", HttpStatus.getMessage(refusal.status()));
        problem.put("status", refusal.status());
        problem.put("detail", String.valueOf(refusal.getMessage()));
        problem.putAll(refusal.facts());
        return Reply.toJson(problem);
    }

    static void write(Response response, Refusal refusal, Callback callback) {
        response.setStatus(refusal.status());
        response.getHeaders().put("Content-Type", TYPE);
        if (refusal.status() == 503) {
            response.getHeaders().put("Retry-After", 1);
        }
        response.write(true, ByteBuffer.wrap(body(refusal)), callback);
    }

    /** For requests that never reach Javalin: broken HTTP, and those that come while the server stops. */
    static final class FromJetty implements Request.Handler {
        @Override
        public boolean handle(Request request, Response response, Callback callback) {
            int status = response.getStatus();
            String detail = status == 503 ? "The server is stopping. Try again." : "The request could not be read.";
            write(response, new Refusal(status, detail), callback);
            return true;
        }
    }
}
