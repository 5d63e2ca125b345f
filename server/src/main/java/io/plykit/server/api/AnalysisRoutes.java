package io.plykit.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.server.analysis.Advice;
import io.plykit.server.analysis.Lab;
import io.plykit.server.http.Body;
import io.plykit.server.http.Clients;
import io.plykit.server.play.Games;
import io.plykit.server.play.Match;
import io.plykit.server.play.Refusal;
import io.plykit.tictactoe.Shape;
import java.nio.charset.Charset;
import java.util.Map;
import org.eclipse.jetty.http.MimeTypes;

/** Routes that compute and store nothing. They take turns, so that they leave cores to the games. */
final class AnalysisRoutes {
    private final Games games;
    private final AnalysisQueue solver;
    private final AnalysisQueue opponent;
    private final AnalysisQueue lab;

    AnalysisRoutes(Games games, Clients clients) {
        this.games = games;
        this.solver = new AnalysisQueue(clients);
        this.opponent = new AnalysisQueue(clients);
        this.lab = new AnalysisQueue(clients);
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
            opponent.answer(context, () -> Advice.hint(match));
        });
        routes.get("/api/games/{id}/code", context -> {
            Match match = games.find(context.pathParam("id"));
            lab.answer(
                    context, () -> Map.of("code", new ChessExport(match).code().toString()));
        });
        routes.post("/api/lab/pgn", context -> {
            byte[] pgn = Body.bytes(context);
            int number = Body.count("game", context.queryParam("game"), 1);
            Charset charset = declaredCharset(context);
            lab.answer(context, () -> Lab.ofPgn(pgn, charset, number));
        });
        routes.post("/api/lab/code", context -> {
            var body = new Body(context);
            String code = body.text("code");
            String check = body.has("check") ? body.text("check") : null;
            lab.answer(context, () -> Lab.ofCode(code, check));
        });
    }

    private static Charset declaredCharset(Context context) {
        String name = MimeTypes.getCharsetFromContentType(context.header("Content-Type"));
        try {
            return name == null ? UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Refusal(415, "Content-Type names a charset that is not known.");
        }
    }
}
