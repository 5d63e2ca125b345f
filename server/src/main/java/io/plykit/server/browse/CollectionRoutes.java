package io.plykit.server.browse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.archive.Level;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnWriter;
import io.plykit.chess.search.CollectionFile;
import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Match;
import io.plykit.chess.search.Names.Spelling;
import io.plykit.chess.search.Page;
import io.plykit.chess.search.Query;
import io.plykit.server.http.Reply;
import io.plykit.server.play.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The routes under {@code /api/collection}. */
final class CollectionRoutes {
    static final int USUAL_PAGE = 50;

    private static final int MOST_SUGGESTED = 8;
    private static final int MOST_SPELLINGS = 40;
    private static final int DEEPEST_TREE = 200;
    private static final int USUAL_TREE_DEPTH = 8;

    private final GameCollection collection;
    private final Searches searches;
    private final Charset charset;

    CollectionRoutes(GameCollection collection, Searches searches, Charset charset) {
        this.collection = collection;
        this.searches = searches;
        this.charset = charset;
    }

    void register(RoutesConfig routes) {
        routes.get("/api/collection", context -> Reply.json(context, 200, describe()));
        routes.get("/api/collection/games", this::list);
        routes.get("/api/collection/explore", this::explore);
        routes.get("/api/collection/pgn", context -> searches.download(context, new SearchRequest(context)));
        routes.get("/api/collection/tree", this::tree);
        routes.get("/api/collection/game", this::game);
        routes.get("/api/collection/names", this::names);
        routes.get("/api/collection/check", context -> {
            new SearchRequest(context).forList();
            Reply.json(context, 200, Map.of());
        });
        routes.get("/api/collection/spellings", this::spellings);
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
                                : files.explore(request.forExplorer()))
                        .toJson());
    }

    private void tree(Context context) throws Exception {
        var request = new SearchRequest(context, "depth", "min-games");
        int depth = (int) request.number("depth", 1, DEEPEST_TREE, USUAL_TREE_DEPTH);
        long fewestGames = request.number("min-games", 1, Long.MAX_VALUE, 1);
        byte[] pgn = searches.run(
                context,
                request,
                searches.downloads,
                files -> bytesOf(files.tree(request.forExplorer(), depth, fewestGames)));
        Reply.fresh(Download.asAttachment(context, "repertoire.pgn"), 200, Download.PGN, pgn);
    }

    private static byte[] bytesOf(PgnGame game) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var writer = new PgnWriter(bytes)) {
            writer.write(game);
        }
        return bytes.toByteArray();
    }

    private void game(Context context) throws Exception {
        var request = new SearchRequest(context, "game");
        long number = request.number("game", 1, Long.MAX_VALUE, 0);
        if (number == 0 || request.text("source").isEmpty()) {
            throw SearchRequest.refusal(number == 0 ? "game" : "source", "must be given, as in source=1&game=7");
        }
        Reply.json(context, 200, searches.run(context, request, searches.games, files -> {
            Match game =
                    files.game(number).orElseThrow(() -> new Refusal(404, "That file has no game " + number + "."));
            return GameJson.whole(game, collection.version(), charset);
        }));
    }

    private void names(Context context) throws Exception {
        var request = new SearchRequest(context, "of", "text");
        if (!request.text("of").matches("player|event")) {
            throw SearchRequest.refusal("of", "must be player or event");
        }
        String typed = request.text("text");
        answerWithNames(
                context,
                request,
                files -> request.text("of").equals("player")
                        ? files.names().players(typed, MOST_SUGGESTED)
                        : files.names().events(typed, MOST_SUGGESTED));
    }

    private void spellings(Context context) throws Exception {
        var request = new SearchRequest(context, "text");
        answerWithNames(context, request, files -> files.names().spellingsOf(request.text("text"), MOST_SPELLINGS));
    }

    private void answerWithNames(Context context, SearchRequest request, Searches.Question<List<Spelling>> question)
            throws Exception {
        if (!request.text("source").isEmpty()) {
            throw SearchRequest.refusal("source", "does not apply to names");
        }
        answer(
                context,
                request,
                files -> Map.of(
                        "names",
                        question.ask(files).stream()
                                .map(name -> new Suggestion(name.name(), name.games()))
                                .toList()));
    }

    /** One spelling of a name, as JSON has it. */
    record Suggestion(String name, long games) {}

    private void answer(Context context, SearchRequest request, Searches.Question<Object> question) throws Exception {
        Reply.json(context, 200, searches.run(context, request, searches.queries, question));
    }
}
