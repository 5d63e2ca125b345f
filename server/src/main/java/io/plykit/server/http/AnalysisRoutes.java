package io.plykit.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.codec.GameCodec;
import io.plykit.server.analysis.Advice;
import io.plykit.server.analysis.Lab;
import io.plykit.server.play.Games;
import io.plykit.server.play.Match;
import io.plykit.server.play.Refusal;
import io.plykit.tictactoe.Shape;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Routes that compute and store nothing. They take turns, so that they leave cores to the games. */
final class AnalysisRoutes {
    private final Games games;
    private final Clients clients;
    private final Turns solver = new Turns();
    private final Turns lab = new Turns();

    AnalysisRoutes(Games games, Clients clients) {
        this.games = games;
        this.clients = clients;
    }

    void register(RoutesConfig routes) {
        routes.post("/api/solve", context -> {
            var body = new Body(context);
            Shape shape = body.shape();
            String board = body.text("board");
            solver.answer(context, () -> Advice.solve(shape, board));
        });
        routes.get("/api/games/{id}/hint", context -> {
            Match match = games.find(context.pathParam("id"));
            solver.answer(context, () -> Advice.hint(match));
        });
        routes.get("/api/games/{id}/code", context -> {
            Match match = games.find(context.pathParam("id"));
            lab.answer(
                    context,
                    () -> Map.of(
                            "code",
                            GameCodec.fast().encode(GameRoutes.chess(match)).toString()));
        });
        routes.post("/api/lab/pgn", context -> {
            byte[] pgn = Body.bytes(context);
            int number = Body.count("game", context.queryParam("game"), 1);
            lab.answer(context, () -> Lab.ofPgn(pgn, number));
        });
        routes.post("/api/lab/code", context -> {
            String code = new Body(context).text("code");
            lab.answer(context, () -> Lab.ofCode(code));
        });
    }

    /** A short queue for a quarter of the cores, and at most four. */
    private final class Turns {
        private static final int WAIT_SECONDS = 5;

        private final Places places = new Places(16, 2);
        private final Semaphore cores =
                new Semaphore(Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() / 4)), true);

        void answer(Context context, Callable<Map<String, Object>> work) throws Exception {
            Clients.Client client = clients.of(context);
            if (!places.take(client)) {
                throw busy();
            }
            try {
                if (!cores.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
                    throw busy();
                }
                try {
                    Reply.json(context, 200, work.call());
                } finally {
                    cores.release();
                }
            } finally {
                places.leave(client);
            }
        }

        private Refusal busy() {
            return Refusal.tooMany("The server is busy with other analysis. Try again shortly.", 2);
        }
    }
}
