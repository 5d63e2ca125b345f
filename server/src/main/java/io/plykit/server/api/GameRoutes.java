package io.plykit.server.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.Game;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnWriter;
import io.plykit.server.http.Body;
import io.plykit.server.http.Clients;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Games;
import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.play.Refusal;
import io.plykit.server.rules.ChessBoard;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.Setup;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;

/** Making, joining, playing and reading games. Each route reads its body first, since 400 comes before 404 and 401. */
final class GameRoutes {
    private static final String BEARER = "Bearer ";

    private final Games games;
    private final Clients clients;

    GameRoutes(Games games, Clients clients) {
        this.games = games;
        this.clients = clients;
    }

    void register(RoutesConfig routes) {
        routes.post("/api/games/{id}/moves", this::move);
        routes.post("/api/games", this::create);
        routes.post("/api/games/{id}/join", this::join);
        routes.post("/api/games/{id}/resign", this::resign);
        routes.get("/api/games/{id}", this::read);
        routes.get("/api/games/{id}/pgn", this::download);
    }

    private void create(Context context) {
        var body = new Body(context);
        Setup setup = switch (body.text("game")) {
            case Setup.TICTACTOE -> Setup.ticTacToe(body.shape());
            case "chess" -> Setup.CHESS;
            default -> throw new Refusal(400, "\"game\" must be \"tictactoe\" or \"chess\".");
        };
        if (setup.equals(Setup.CHESS) && body.hasShape()) {
            throw new Refusal(400, "Chess has no size to choose.");
        }
        clients.admitNewGame(context);
        Games.Created created = games.create(setup);
        Map<String, Object> state = state(created.match(), created.match().progress(), 0);
        state.put("token", created.token());
        state.put("invite", created.invite());
        context.header("Location", "games/" + created.match().id());
        Reply.json(context, 201, state);
    }

    private void join(Context context) {
        String invite = new Body(context).text("invite");
        Reply.json(context, 200, Map.of("token", match(context).join(invite)));
    }

    private void move(Context context) {
        var body = new Body(context);
        int ply = body.count("ply");
        String move = body.text("move");
        Match match = match(context);
        Match.Played played = match.move(seat(context, match), ply, move);
        Reply.json(context, 200, standing(new LinkedHashMap<>(), played.ply(), played.outcome()));
    }

    private void resign(Context context) {
        Match match = match(context);
        Progress ended = match.resign(seat(context, match));
        Reply.json(context, 200, state(match, ended, ended.ply()));
    }

    private void read(Context context) {
        int ply = Body.count("ply", context.queryParam("ply"), -1);
        Match match = match(context);
        Progress now = match.catchUp();
        if (ply > now.ply()) {
            throw new Refusal(400, "The game is only at ply " + now.ply() + ".", Map.of("ply", now.ply()));
        }
        Reply.json(context, 200, state(match, now, ply < 0 ? now.ply() : ply));
    }

    private void download(Context context) throws IOException {
        Match match = match(context);
        String date = match.created().atOffset(ZoneOffset.UTC).toLocalDate().toString();
        var pgn = new ByteArrayOutputStream();
        try (var writer = new PgnWriter(pgn)) {
            writer.write(
                    PgnGame.of(chess(match)).withTag("Event", "Casual game").withTag("Date", date.replace('-', '.')));
        }
        context.header("Content-Disposition", "attachment; filename=\"plykit-" + match.id() + ".pgn\"");
        Reply.fresh(context, 200, "application/x-chess-pgn", pgn.toByteArray());
    }

    /** A chess game as it stands now. */
    static Game chess(Match match) {
        if (!match.setup().equals(Setup.CHESS)) {
            throw new Refusal(404, "This is not a chess game.");
        }
        Progress now = match.catchUp();
        return ChessBoard.replay(now.moves(), now.outcome());
    }

    private Match match(Context context) {
        return games.find(context.pathParam("id"));
    }

    private static int seat(Context context, Match match) {
        String header = String.valueOf(context.header("Authorization"));
        boolean bearer = header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return match.seatOf(bearer ? header.substring(BEARER.length()).strip() : "");
    }

    private static Map<String, Object> state(Match match, Progress progress, int ply) {
        var state = new LinkedHashMap<String, Object>();
        state.put("id", match.id());
        state.put("game", match.setup().game());
        standing(state, ply, ply == progress.ply() ? progress.outcome() : GameStatus.PLAYING);
        state.put("joined", progress.joined());
        state.put("moves", progress.moves().subList(0, ply));
        state.putAll(match.describe(ply));
        return state;
    }

    private static Map<String, Object> standing(Map<String, Object> fields, int ply, GameStatus outcome) {
        fields.put("ply", ply);
        fields.put("status", outcome.status());
        fields.put("winner", outcome.winner());
        if (outcome.reason() != null) {
            fields.put("reason", outcome.reason());
        }
        return fields;
    }
}
