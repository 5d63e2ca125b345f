package io.plykit.server.http;

import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Answers 413 as soon as a request declares too large a body. Many clients send their whole body before they read, and
 * would see only a broken pipe, so a body of moderate size is then read and thrown away.
 */
final class EarlyRefusal extends Handler.Wrapper {
    private static final int LARGEST_DRAINED = 32 << 20;

    EarlyRefusal(Handler next) {
        super(next);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (request.getLength() <= Body.LARGEST) {
            return super.handle(request, response, callback);
        }
        boolean drain =
                request.getLength() <= LARGEST_DRAINED && !request.getHeaders().contains(HttpHeader.EXPECT);
        Problems.write(
                response,
                Body.tooLarge(),
                drain ? Callback.from(() -> Content.Source.consumeAll(request, callback), callback::failed) : callback);
        return true;
    }
}
