package io.plykit.server.http;

import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Offers each request to the {@link Shortcut}, and otherwise gives it to Javalin on a thread that may block. */
final class Dispatcher extends Handler.Wrapper {
    /** The attribute that marks a HEAD request, which routes see as a GET. */
    static final String HEAD = Dispatcher.class.getName();

    private final Shortcut shortcut;

    Dispatcher(Shortcut shortcut) {
        this.shortcut = shortcut;
    }

    /** Lets Jetty call this from the thread that watches the sockets. */
    @Override
    public InvocationType getInvocationType() {
        return InvocationType.NON_BLOCKING;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        shortcut.offer(
                request,
                response,
                callback,
                () -> request.getComponents().getExecutor().execute(() -> route(request, response, callback)));
        return true;
    }

    private void route(Request request, Response response, Callback callback) {
        try {
            if (!super.handle(HttpMethod.HEAD.is(request.getMethod()) ? asGet(request) : request, response, callback)) {
                Response.writeError(request, response, callback, 404);
            }
        } catch (Exception | OutOfMemoryError e) {
            callback.failed(e);
        }
    }

    /** The answer gets the status and headers of a GET, and Jetty, which knows the true method, drops its body. */
    private static Request asGet(Request head) {
        head.setAttribute(HEAD, true);
        return new Request.Wrapper(head) {
            @Override
            public String getMethod() {
                return HttpMethod.GET.asString();
            }
        };
    }
}
