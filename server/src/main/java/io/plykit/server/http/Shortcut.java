package io.plykit.server.http;

import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** May answer a request on the thread that read it, which saves handing it to another. It must never block. */
public interface Shortcut {
    Shortcut NONE = (request, response, callback, ordinaryRoute) -> ordinaryRoute.run();

    /** Sooner or later, either answers the request or runs {@code ordinaryRoute}. */
    void offer(Request request, Response response, Callback callback, Runnable ordinaryRoute);
}
