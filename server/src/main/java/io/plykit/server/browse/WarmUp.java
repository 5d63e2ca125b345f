package io.plykit.server.browse;

import io.plykit.chess.Game;
import io.plykit.chess.archive.Level;
import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Match;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.filter.Order;
import io.plykit.server.http.Reply;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Searches an indexed collection while the web server starts, on a core that would be idle. Until Java has compiled
 * the search, it takes several times as long, and the first moves on the board would wait for that.
 */
final class WarmUp {
    private static final Duration LONGEST = Duration.ofSeconds(3);

    /** An archive settles the first from its tree of openings, and must play moves for the second. */
    private static final List<String> LINES = List.of("b3", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h3 e5", "g3 g6");

    private static final int GAMES_CLICKED = 40;

    private WarmUp() {}

    static void start(GameCollection collection, BrowseSettings settings) {
        var thread = new Thread(
                () -> {
                    try {
                        search(collection, settings);
                    } catch (IOException | IllegalStateException e) {
                        // The time is up, the server has stopped, or the first real search will report the fault.
                    }
                },
                "plykit warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void search(GameCollection collection, BrowseSettings settings) throws IOException {
        if (!collection.files().get(0).level().equals(Optional.of(Level.INDEXED))) {
            return;
        }
        Instant deadline = Instant.now().plus(LONGEST);
        Search first = collection
                .inFile(0)
                .withThreads(1)
                .cancelWhen(() -> Instant.now().isAfter(deadline));
        first.game(1).ifPresent(game -> Reply.toJson(GameJson.whole(game, "", settings.charset())));
        for (String line : LINES) {
            Reply.toJson(first.overview(Query.all().with("moves", line), CollectionRoutes.USUAL_PAGE)
                    .exploration()
                    .toJson());
        }
        if (collection.files().get(0).bytesWithoutIndex() == 0) {
            clickThroughGames(first);
        }
    }

    /** With an index this also maps and checks the parts of it that most positions need. */
    private static void clickThroughGames(Search games) throws IOException {
        long count = games.count(Query.all());
        for (int click = 0; click < GAMES_CLICKED; click++) {
            Game game = games.game(1 + count * click / GAMES_CLICKED)
                    .map(WarmUp::movesOf)
                    .orElse(Game.start());
            for (int ply = 12 + click % 7; ply <= game.plies(); ply += 20) {
                Query query = Query.all()
                        .with("fen", game.atPly(ply).position().fen())
                        .with("exact");
                Reply.toJson(games.explore(query).toJson());
                Reply.toJson(GameJson.list(games.page(
                        query.sortedBy(Order.values()[click % Order.values().length]),
                        0,
                        CollectionRoutes.USUAL_PAGE)));
            }
        }
    }

    private static Game movesOf(Match match) {
        try {
            return match.game().game();
        } catch (IOException unreadable) {
            return Game.start();
        }
    }
}
