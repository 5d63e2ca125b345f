package io.plykit.server.browse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.archive.Level;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnWriter;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.scan.ListRow;
import io.plykit.chess.search.scan.Scan;
import io.plykit.server.http.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The routes under {@code /api/collection}. */
final class CollectionRoutes {
    private static final int LARGEST_PAGE = 10_000;
    private static final int USUAL_TREE_DEPTH = 8;

    private final GameCollection collection;
    private final Searches searches;

    CollectionRoutes(GameCollection collection, Searches searches) {
        this.collection = collection;
        this.searches = searches;
    }

    void register(RoutesConfig routes) {
        routes.get("/api/collection", context -> Reply.json(context, 200, collection.read(CollectionRoutes::describe)));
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

    private static Map<String, Object> describe(Snapshot snapshot) {
        var json = new LinkedHashMap<String, Object>();
        json.put(
                "files", snapshot.files.stream().map(CollectionRoutes::describe).toList());
        json.put("version", snapshot.version());
        snapshot.speedUpCommand().ifPresent(command -> json.put("speedUp", command));
        return json;
    }

    private static Map<String, Object> describe(OpenFile file) {
        var json = new LinkedHashMap<String, Object>();
        json.put("name", file.name);
        json.put("bytes", file.size);
        file.source.level().map(Level::name).ifPresent(level -> json.put("level", level.toLowerCase(Locale.ROOT)));
        return json;
    }

    private void list(Context context) throws Exception {
        var request = new SearchRequest(context);
        long offset = request.offset();
        int limit = (int) request.number("limit", 0, LARGEST_PAGE, Overview.PAGE);
        if (request.isForOverview()) {
            send(context, overview(context, request).get(0));
            return;
        }
        answer(context, request, searches.queries, (snapshot, scan) -> {
            var rows = new ArrayList<ListRow>();
            Scan.Outcome outcome = scan.page(
                    request.forList(), offset, limit, matches -> ListRow.of(matches, scan.charset()), rows::addAll);
            return GameJson.list(rows, outcome, snapshot);
        });
    }

    private void explore(Context context) throws Exception {
        var request = new SearchRequest(context);
        if (request.isForOverview()) {
            send(context, overview(context, request).get(1));
            return;
        }
        answer(
                context,
                request,
                searches.queries,
                (snapshot, scan) ->
                        new Explorer(request.forExplorer()).moves(scan).value().toJson());
    }

    /** The list, and then the explorer. */
    private List<byte[]> overview(Context context, SearchRequest request) throws Exception {
        return answers(context, request, searches.queries, (snapshot, scan) -> {
            var overview = new Overview(request.forList(), new Explorer(request.forExplorer()), scan);
            return List.of(GameJson.list(overview.rows, overview.outcome, snapshot), overview.counts.toJson());
        });
    }

    private void tree(Context context) throws Exception {
        var request = new SearchRequest(context, "depth", "min-games");
        int depth = (int) request.number("depth", 1, Explorer.DEEPEST, USUAL_TREE_DEPTH);
        long fewestGames = request.number("min-games", 1, Long.MAX_VALUE, 1);
        byte[] pgn = searches.run(
                context,
                request,
                searches.downloads,
                (snapshot, scan) -> bytesOf(new Explorer(request.forExplorer())
                        .tree(scan, depth, fewestGames)
                        .value()));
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
        answer(context, request, searches.games, (snapshot, scan) -> GameJson.whole(number, snapshot, scan));
    }

    private void names(Context context) throws Exception {
        var request = new SearchRequest(context, "of", "text");
        if (!request.text("of").matches("player|event")) {
            throw SearchRequest.refusal("of", "must be player or event");
        } else if (!request.text("source").isEmpty()) {
            throw SearchRequest.refusal("source", "does not apply to names");
        }
        var kind = Suggestions.Kind.valueOf(request.text("of").toUpperCase(Locale.ROOT));
        answer(
                context,
                request,
                searches.queries,
                (snapshot, scan) -> Map.of("names", snapshot.suggestions.find(kind, request.text("text"), scan)));
    }

    private void spellings(Context context) throws Exception {
        var request = new SearchRequest(context, "text");
        if (!request.text("source").isEmpty()) {
            throw SearchRequest.refusal("source", "does not apply to names");
        }
        answer(
                context,
                request,
                searches.queries,
                (snapshot, scan) -> Map.of("names", snapshot.suggestions.spellingsOf(request.text("text"), scan)));
    }

    /** A search whose result is written as JSON. */
    private interface JsonSearch<T> {
        T run(Snapshot snapshot, Scan scan) throws IOException;
    }

    private void answer(Context context, SearchRequest request, Lane lane, JsonSearch<Object> search) throws Exception {
        send(
                context,
                answers(context, request, lane, (snapshot, scan) -> List.of(search.run(snapshot, scan)))
                        .get(0));
    }

    /** What is remembered waits for no turn. */
    private List<byte[]> answers(Context context, SearchRequest request, Lane lane, JsonSearch<List<Object>> search)
            throws Exception {
        Object key = request.identity();
        Optional<List<byte[]>> remembered =
                collection.read(snapshot -> Optional.ofNullable(snapshot.answers.ifFound(key)));
        if (remembered.isPresent()) {
            return remembered.get();
        }
        return searches.run(
                context,
                request,
                lane,
                (snapshot, scan) -> snapshot.answers.find(
                        key,
                        () -> search.run(snapshot, scan).stream()
                                .map(Reply::toJson)
                                .toList()));
    }

    private static void send(Context context, byte[] json) {
        Reply.fresh(context, 200, "application/json", json);
    }
}
