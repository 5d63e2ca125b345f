package io.plykit.server.http;

import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.plykit.server.play.Refusal;
import io.plykit.server.store.StoreUnavailable;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns every failure into {@code application/problem+json}. */
public final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final String TYPE = "application/problem+json";

    private Problems() {}

    static void register(JavalinConfig config) {
        RoutesConfig routes = config.routes;
        config.router.javaLangErrorHandler(Problems::sendError);
        routes.exception(HttpResponseException.class, (e, context) -> {
            if (e.getStatus() == 405) {
                context.header("Allow", String.join(", ", e.getDetails().values()));
            }
            send(context, new Refusal(e.getStatus(), "No route answers this method and path."));
        });
        routes.exception(Exception.class, (e, context) -> send(context, refusalFor(e)));
    }

    /** Javalin's own answer to an {@link Error}, such as a full heap, has no body. */
    private static void sendError(HttpServletResponse response, Error error) {
        Refusal refusal = refusalFor(error);
        try {
            if (response.isCommitted()) {
                // Jetty takes this status as an order to drop the connection, so a part cannot pass for the whole.
                response.sendError(-1);
                return;
            }
            response.reset();
            response.setStatus(refusal.status());
            response.setContentType(TYPE);
            response.getOutputStream().write(body(refusal));
        } catch (IOException e) {
            // The client has gone.
        }
    }

    private static Refusal refusalFor(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            if (refusal.status() == HttpStatus.INTERNAL_SERVER_ERROR_500) {
                LOG.error("A request failed: {}", refusal.getMessage());
            }
            return refusal;
        } else if (failure instanceof StoreUnavailable) {
            return new Refusal(503, "The database is not answering. Try again shortly.");
        } else if (failure instanceof CompletionException && failure.getCause() != null) {
            return refusalFor(failure.getCause());
        }
        LOG.error("A request failed", failure);
        if (failure instanceof OutOfMemoryError) {
            return new Refusal(500, "The server ran out of memory. Ask for less, or start it with a larger heap.");
        }
        return new Refusal(500, "The server failed. Its log has the cause.");
    }

    private static void send(Context context, Refusal refusal) {
        headers(refusal).forEach(context::header);
        Reply.fresh(context, refusal.status(), TYPE, body(refusal));
    }

    private static Map<String, String> headers(Refusal refusal) {
        return switch (refusal.status()) {
            case 401 -> Map.of("WWW-Authenticate", "Bearer");
            case 429, 503 ->
                Map.of(
                        "Retry-After",
                        refusal.facts().getOrDefault("retryAfter", 1).toString());
            default -> Map.of();
        };
    }

    private static byte[] body(Refusal refusal) {
        var problem = new LinkedHashMap<String, Object>();
        problem.put("title", HttpStatus.getMessage(refusal.status()));
        problem.put("status", refusal.status());
        problem.put("detail", String.valueOf(refusal.getMessage()));
        problem.putAll(refusal.facts());
        return Reply.toJson(problem);
    }

    /** Answers a request that Javalin has not seen, and returns the status. */
    public static int write(Response response, Throwable failure, Callback callback) {
        Refusal refusal = refusalFor(failure);
        headers(refusal).forEach(response.getHeaders()::put);
        response.getHeaders().remove(HttpHeader.CACHE_CONTROL);
        Reply.direct(response, refusal.status(), TYPE, body(refusal), callback);
        return refusal.status();
    }

    /** For requests that never reach Javalin: broken HTTP, and those that come while the server stops. */
    static final class FromJetty implements Request.Handler {
        @Override
        public boolean handle(Request request, Response response, Callback callback) {
            // Jetty takes a client that hangs up in mid-request for a failure of the server, which would be logged.
            boolean hungUp = request.getAttribute(ErrorHandler.ERROR_EXCEPTION) instanceof IOException;
            int status = hungUp ? HttpStatus.BAD_REQUEST_400 : response.getStatus();
            String detail = status == 503 ? "The server is stopping. Try again." : "The request could not be read.";
            write(response, new Refusal(status, detail), callback);
            return true;
        }
    }
}
