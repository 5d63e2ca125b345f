package io.plykit.server.api;

import io.plykit.server.http.Body;
import io.plykit.server.http.Clients;
import io.plykit.server.http.Problems;
import io.plykit.server.http.Reply;
import io.plykit.server.http.Shortcut;
import io.plykit.server.play.Action;
import io.plykit.server.play.Actions;
import io.plykit.server.play.Games;
import io.plykit.server.play.Match;
import io.plykit.server.play.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * The usual move, with no thread waiting for it: the thread that read the request checks the move and queues it, and
 * its commit's completion sends the answer. A move that is repeated or refused, or whose game is busy or not in memory,
 * goes on to {@link GameRoutes}, which may block.
 */
final class MoveShortcut implements Shortcut {
    private static final Pattern PATH = Pattern.compile("/api/games/([^/]+)/moves");

    private final Games games;
    private final Clients clients;
    private final Metrics metrics;

    MoveShortcut(Games games, Clients clients, Metrics metrics) {
        this.games = games;
        this.clients = clients;
        this.metrics = metrics;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void offer(Request request, Response response, Callback callback, Runnable ordinaryRoute) {
        Match match = cachedGameToMoveIn(request);
        if (match == null) {
            ordinaryRoute.run();
            return;
        }
        long began = request.getBeginNanoTime();
        Action move;
        try {
            clients.admit(request);
            var body = new Body(request);
            String token = GameRequests.token(request.getHeaders().get(HttpHeader.AUTHORIZATION));
            move = Actions.move(token, body.count("ply"), body.text("move"));
        } catch (Refusal e) {
            // Refusing it here would let a client that pipelines bad requests keep this thread to itself.
            ordinaryRoute.run();
            return;
        }
        match.tryChange(move).whenComplete((stored, failure) -> {
            if (failure != null) {
                int status = Problems.write(response, failure, callback);
                metrics.record(GameRoutes.MOVES, status, System.nanoTime() - began);
            } else if (stored.isEmpty()) {
                ordinaryRoute.run();
            } else {
                byte[] answer = Reply.toJson(
                        GameJson.moveAnswer(stored.get(), stored.get().ply()));
                metrics.record(GameRoutes.MOVES, 200, System.nanoTime() - began);
                Reply.direct(response, 200, "application/json", answer, callback);
            }
        });
    }

    private @Nullable Match cachedGameToMoveIn(Request request) {
        if (!HttpMethod.POST.asString().equals(request.getMethod())) {
            return null;
        }
        Matcher path = PATH.matcher(request.getHttpURI().getPath());
        return path.matches() ? games.findCached(path.group(1)) : null;
    }
}
