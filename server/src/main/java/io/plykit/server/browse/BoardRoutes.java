package io.plykit.server.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.server.analysis.GameSteps;
import io.plykit.server.http.Body;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The rules of chess for the page's board, which has none of its own. These routes read no file. */
final class BoardRoutes {
    /** Ranks between slashes, which no PGN begins with. */
    private static final Pattern START_OF_FEN = Pattern.compile("\\w+/\\w+/\\w+/");

    private BoardRoutes() {}

    static void register(RoutesConfig routes) {
        routes.get("/api/board/moves", BoardRoutes::legalMoves);
        routes.post("/api/board/read", BoardRoutes::read);
    }

    /** Each legal move comes as the step that it leads to, so the page can play it without asking again. */
    private static void legalMoves(Context context) {
        String fen = context.queryParam("fen");
        Position position = fen == null ? Position.start() : TypedFen.read(fen);
        var steps = new ArrayList<Map<String, Object>>();
        for (Move move : position.legalMoves()) {
            steps.add(GameSteps.after(position, move));
        }
        Reply.json(context, 200, Map.of("moves", steps));
    }

    private static void read(Context context) throws IOException {
        String text = new Body(context).text("text").strip();
        PgnGame game =
                START_OF_FEN.matcher(text).lookingAt() ? PgnGame.of(Game.from(TypedFen.read(text))) : firstGameOf(text);
        Reply.json(context, 200, Map.of("steps", GameSteps.of(game, UnaryOperator.identity())));
    }

    private static PgnGame firstGameOf(String pgn) throws IOException {
        try (var reader = new PgnReader(new ByteArrayInputStream(pgn.getBytes(UTF_8)))) {
            if (!reader.next()) {
                throw new Refusal(422, "That is neither a FEN nor the moves of a game.");
            }
            return reader.game();
        } catch (PgnException e) {
            throw new Refusal(422, "Those moves cannot be read: " + e.reason() + ".");
        }
    }
}
