package io.plykit.server.browse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.archive.Level;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.search.CollectionFile;
import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Match;
import io.plykit.chess.search.Novelty;
import io.plykit.chess.search.Page;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** The routes under {@code /api/collection}. */
final class CollectionRoutes {
    static final int USUAL_PAGE = 50;

    private final GameCollection collection;
    private final Searches searches;
    private final BackgroundIndexing indexing;
    private final Charset charset;

    CollectionRoutes(GameCollection collection, Searches searches, BackgroundIndexing indexing, Charset charset) {
        this.collection = collection;
        this.searches = searches;
        this.indexing = indexing;
        this.charset = charset;
    }

    void register(RoutesConfig routes) {
        routes.get("/api/collection", context -> Reply.json(context, 200, describe()));
        routes.get("/api/collection/games", this::list);
        routes.get("/api/collection/explore", this::explore);
        routes.get("/api/collection/pgn", context -> searches.download(context, new SearchRequest(context, "strip")));
        routes.get("/api/collection/game", this::game);
        routes.get("/api/collection/report", this::report);
        routes.get("/api/collection/novelty", this::novelty);
        routes.get("/api/collection/check", context -> {
            new SearchRequest(context).forList();
            Reply.json(context, 200, Map.of());
        });
        routes.get(
                "/api/collection/progress",
                context -> Reply.json(context, 200, searches.progress(context.queryParam("ticket"))));
    }

    private Map<String, Object> describe() {
        try {
            List<CollectionFile> files = collection.files();
            var json = new LinkedHashMap<String, Object>();
            json.put("files", files.stream().map(CollectionRoutes::describe).toList());
            json.put("version", collection.version());
            SpeedUp.commandFor(files).ifPresent(command -> json.put("speedUp", command));
            indexing.share().ifPresent(share -> json.put("indexing", Map.of("share", share)));
            return json;
        } catch (IOException e) {
            throw searches.refusalOf(e);
        }
    }

    private static Map<String, Object> describe(CollectionFile file) {
        var json = new LinkedHashMap<String, Object>();
        json.put("name", file.name());
        json.put("bytes", file.bytes());
        file.level().map(Level::name).ifPresent(level -> json.put("level", level.toLowerCase(Locale.ROOT)));
        return json;
    }

    private void list(Context context) throws Exception {
        var request = new SearchRequest(context);
        long offset = request.offset();
        int limit = (int) request.number("limit", 0, Page.MOST_GAMES, USUAL_PAGE);
        Query query = request.forList();
        answer(
                context,
                request,
                files -> GameJson.list(
                        request.isForOverview()
                                ? files.overview(query, USUAL_PAGE).page()
                                : files.page(query, offset, limit)));
    }

    private void explore(Context context) throws Exception {
        var request = new SearchRequest(context);
        answer(
                context,
                request,
                files -> (request.isForOverview()
                                ? files.overview(request.forList(), USUAL_PAGE).exploration()
                                : files.explore(request.unsorted()))
                        .toJson());
    }

    private void report(Context context) throws Exception {
        var request = new SearchRequest(context);
        if (!request.namesPlayer()) {
            throw SearchRequest.refusal("player", "must be given, or else white or black");
        }
        answer(context, request, files -> PlayerReport.of(request.unsorted(), files));
    }

    private void game(Context context) throws Exception {
        var request = new SearchRequest(context, "game");
        long number = gameNumber(request);
        Reply.json(
                context,
                200,
                searches.run(
                        context,
                        request,
                        searches.games,
                        files -> GameJson.whole(gameIn(files, number), collection.version(), charset)));
    }

    private void novelty(Context context) throws Exception {
        var request = new SearchRequest(context, "game");
        long number = gameNumber(request);
        OptionalInt ply = searches.run(context, request, searches.novelties, files -> {
            try {
                return Novelty.of(gameIn(files, number), files);
            } catch (PgnException e) {
                throw new Refusal(422, "That game's moves cannot be read.");
            }
        });
        Reply.json(context, 200, Collections.singletonMap("ply", ply.isPresent() ? ply.getAsInt() : null));
    }

    private static long gameNumber(SearchRequest request) {
        long number = request.number("game", 1, Long.MAX_VALUE, 0);
        if (number == 0 || request.text("source").isEmpty()) {
            throw SearchRequest.refusal(number == 0 ? "game" : "source", "must be given, as in source=1&game=7");
        }
        return number;
    }

    private static Match gameIn(Search file, long number) throws IOException {
        return file.game(number).orElseThrow(() -> new Refusal(404, "That file has no game " + number + "."));
    }

    private void answer(Context context, SearchRequest request, Searches.Question<Object> question) throws Exception {
        Reply.json(context, 200, searches.run(context, request, searches.queries, question));
    }
}
