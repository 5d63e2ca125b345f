package io.plykit.server.browse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.server.engine.ChessEngine;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Refusal;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The engine's route. It takes only a position, which is read here and written anew for the engine. */
final class EngineRoutes {
    private static final Set<String> PARAMETERS = Set.of("fen", "after");

    private EngineRoutes() {}

    static void register(RoutesConfig routes, @Nullable ChessEngine engine) {
        routes.get("/api/engine", context -> {
            if (engine == null) {
                throw new Refusal(404, "This server has no engine. Start it with --engine PATH.");
            }
            lines(context, engine);
        });
    }

    private static void lines(Context context, ChessEngine engine) throws InterruptedException {
        String fen = context.queryParam("fen");
        String after = Objects.requireNonNullElse(context.queryParam("after"), "0");
        if (fen == null
                || !after.matches("\\d{1,18}")
                || !PARAMETERS.containsAll(context.queryParamMap().keySet())) {
            throw new Refusal(400, "The engine takes fen and, to wait for newer lines, the last revision as after.");
        }
        Reply.json(context, 200, engine.lines(TypedFen.read(fen), Long.parseLong(after)));
    }
}
