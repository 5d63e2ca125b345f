package io.plykit.server.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.server.http.Body;
import io.plykit.server.http.Clients;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Action;
import io.plykit.server.play.Actions;
import io.plykit.server.play.Games;
import io.plykit.server.play.Lobby;
import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.play.Refusal;
import io.plykit.server.play.Rematches;
import io.plykit.server.store.Store;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Making, joining, playing and reading games. Each route reads its body first, since 400 comes before 404 and 401. */
final class GameRoutes {
    static final String MOVES = "/api/games/{id}/moves";

    private static final int LATEST = Integer.MAX_VALUE;
    private static final int MOST_SUMMARIES = 100;

    private final Store store;
    private final Games games;
    private final Lobby lobby;
    private final Rematches rematches;
    private final Clients clients;

    GameRoutes(Store store, Games games, Clients clients) {
        this.store = store;
        this.games = games;
        this.lobby = new Lobby(games);
        this.rematches = new Rematches(games);
        this.clients = clients;
    }

    void register(RoutesConfig routes) {
        routes.post(MOVES, this::move);
        routes.post("/api/games", this::create);
        routes.post("/api/games/{id}/join", this::join);
        routes.post("/api/games/{id}/resign", context -> act(context, Actions.resign(token(context))));
        routes.post("/api/games/{id}/cancel", context -> act(context, Actions.cancel(token(context))));
        routes.post(
                "/api/games/{id}/draw", context -> act(context, GameRequests.draw(new Body(context), token(context))));
        routes.post("/api/games/{id}/rematch", this::rematch);
        routes.get("/api/games/{id}", this::read);
        routes.get("/api/games/{id}/pgn", this::download);
        routes.get("/api/summaries", this::summaries);
    }

    private void create(Context context) {
        var body = new Body(context);
        Lobby.Hosted hosted = lobby.create(
                GameRequests.setup(body),
                GameRequests.seat(body),
                GameRequests.untimedGuest(body),
                GameRequests.name(body),
                GameRequests.keyOfNewGame(body),
                () -> clients.admitNewGame(context));
        Lobby.Seat seat = hosted.seat();
        Map<String, Object> answer = state(seat.match().view(LATEST));
        answer.put("token", seat.token());
        answer.put("invite", hosted.invite());
        answer.put("seat", seat.number());
        answer.put("ignored", GameRequests.ignored(body));
        context.header("Location", "games/" + seat.match().id());
        Reply.json(context, 201, answer);
    }

    private void join(Context context) {
        var body = new Body(context);
        String invite = body.text("invite");
        String name = GameRequests.name(body);
        String key = GameRequests.key(body);
        sendSeat(context, lobby.join(match(context), invite, name, key));
    }

    private void rematch(Context context) {
        Body body = Body.orEmpty(context);
        boolean agree = !body.has("agree") || body.flag("agree");
        Integer number = body.has("offer") ? GameRequests.offerNumber(body, "offer") : null;
        Match finished = match(context);
        Runnable ration = () -> clients.admitNewGame(context);
        if (agree) {
            sendSeat(context, rematches.take(finished, token(context), number, ration));
        } else {
            rematches.refuse(finished, token(context), number, ration);
            Reply.json(context, 200, state(finished.view(LATEST)));
        }
    }

    private static void sendSeat(Context context, Lobby.Seat seat) {
        record SeatJson(String id, String token, int seat) {}
        Reply.json(context, 200, new SeatJson(seat.match().id(), seat.token(), seat.number()));
    }

    /** Takes the moves that {@link MoveShortcut} passes on. */
    private void move(Context context) {
        var body = new Body(context);
        int ply = body.count("ply");
        Action move = Actions.move(token(context), ply, body.text("move"));
        Progress after = match(context).change(move);
        Reply.json(context, 200, GameJson.moveAnswer(after, ply + 1));
    }

    private void act(Context context, Action action) {
        Match match = match(context);
        rematches.closeOfferIfCalledOff(match.change(action));
        Reply.json(context, 200, state(match.view(LATEST)));
    }

    private void read(Context context) {
        int ply = Body.count("ply", context.queryParam("ply"), LATEST);
        Match.View view = games.findCurrent(context.pathParam("id")).view(ply);
        if (ply != LATEST && ply > view.ply()) {
            throw new Refusal(400, "The game is only at ply " + view.ply() + ".", Map.of("ply", view.ply()));
        }
        Reply.json(context, 200, state(view));
    }

    private void summaries(Context context) {
        List<String> ids = List.of(
                Objects.requireNonNullElse(context.queryParam("ids"), "").split(",", -1));
        if (ids.size() > MOST_SUMMARIES) {
            throw new Refusal(400, "ids may name at most " + MOST_SUMMARIES + " games.");
        }
        Reply.json(
                context,
                200,
                Map.of(
                        "games",
                        games.rowsOf(ids).stream().map(GameJson::summary).toList()));
    }

    private void download(Context context) throws IOException {
        Match match = match(context);
        byte[] pgn = new ChessExport(match).pgn();
        context.header("Content-Disposition", "attachment; filename=\"plykit-" + match.id() + ".pgn\"");
        Reply.fresh(context, 200, "application/x-chess-pgn", pgn);
    }

    private Match match(Context context) {
        return games.find(context.pathParam("id"));
    }

    private static String token(Context context) {
        return GameRequests.token(context.header("Authorization"));
    }

    private Map<String, Object> state(Match.View view) {
        return GameJson.state(view, store.clock());
    }
}
