package io.plykit.server.browse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.chess.search.Motif;
import io.plykit.chess.search.Names;
import io.plykit.chess.search.Names.Spelling;
import io.plykit.server.http.Reply;
import java.util.List;
import java.util.Map;

/** The routes that offer values for the filters: names of players, events, openings and motifs. */
final class NameRoutes {
    private static final int MOST_SUGGESTED = 8;
    private static final int MOST_SPELLINGS = 40;

    /** One spelling of a name, as JSON has it. */
    record Suggestion(String name, long games) {}

    private final Searches searches;

    NameRoutes(Searches searches) {
        this.searches = searches;
    }

    void register(RoutesConfig routes) {
        routes.get("/api/collection/names", this::names);
        routes.get("/api/collection/spellings", this::spellings);
        routes.get("/api/collection/motifs", NameRoutes::motifs);
    }

    private void names(Context context) throws Exception {
        var request = new SearchRequest(context, "of", "text");
        String typed = request.text("text");
        switch (request.text("of")) {
            case "player" -> answer(context, request, files -> files.names().players(typed, MOST_SUGGESTED));
            case "event" -> answer(context, request, files -> files.names().events(typed, MOST_SUGGESTED));
            case "opening" ->
                Reply.json(
                        context,
                        200,
                        Map.of(
                                "names",
                                Names.openings(typed, MOST_SUGGESTED).stream()
                                        .map(name -> Map.of("name", name))
                                        .toList()));
            default -> throw SearchRequest.refusal("of", "must be player, event or opening");
        }
    }

    private void spellings(Context context) throws Exception {
        var request = new SearchRequest(context, "text");
        answer(context, request, files -> files.names().spellingsOf(request.text("text"), MOST_SPELLINGS));
    }

    private void answer(Context context, SearchRequest request, Searches.Question<List<Spelling>> question)
            throws Exception {
        if (!request.text("source").isEmpty()) {
            throw SearchRequest.refusal("source", "does not apply to names");
        }
        List<Suggestion> names = searches.run(context, request, searches.queries, question).stream()
                .map(name -> new Suggestion(name.name(), name.games()))
                .toList();
        Reply.json(context, 200, Map.of("names", names));
    }

    private static void motifs(Context context) {
        List<Map<String, String>> motifs = Motif.all().stream()
                .map(motif -> Map.of(
                        "name", motif.name(), "description", motif.description(), "expression", motif.expression()))
                .toList();
        Reply.json(context, 200, Map.of("motifs", motifs));
    }
}
