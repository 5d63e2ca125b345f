package io.plykit.chess.search;

import io.plykit.chess.search.SearchRunner.Answer;
import io.plykit.chess.search.condition.Reaches.Option;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.plan.Planner;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.Slice;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Answers the explorer's questions of a {@link Search}. */
final class Explorations {
    private static final int BYTES_PER_EXPLORED_MOVE = 300;

    private Explorations() {}

    static Exploration explore(SearchRunner runner, Query query) throws IOException {
        return runner.answer(List.of("explore", query.key), Explorations::heapBytes, (scan, version) -> {
            var explorer = new Explorer(exploring(query, scan));
            var answer = explorer.moves(Pages.sharing(scan, query, explorer.games()));
            return new Answer<>(new Exploration(answer.value(), explorer), answer.notes());
        });
    }

    static Overview overview(SearchRunner runner, Query query, int size) throws IOException {
        Planner.Exploring plan = Planner.exploringAndListing(query.request(), optionsAtStart(query));
        var explorer = new Explorer(plan);
        List<Object> key = List.of("overview", query.key, size);
        if (!plan.games().keep().keepsAll()) {
            return new Overview(
                    explore(runner, query),
                    Pages.page(runner, query, plan.games(), key, 0, size, GameSummary.USUAL_TAGS));
        }
        return runner.answer(
                key, both -> heapBytes(both.exploration()) + both.page().heapBytes(), (scan, version) -> {
                    Overview both = scan.isIndexed()
                            ? new Overview(
                                    new Exploration(
                                            explorer.moves(Pages.sharing(scan.another(), query, plan.games()))
                                                    .value(),
                                            explorer),
                                    Pages.readPage(
                                                    Pages.sharing(scan, query, plan.games()),
                                                    version,
                                                    plan.games(),
                                                    Slice.of(0, size),
                                                    GameSummary.USUAL_TAGS)
                                            .value())
                            : Overview.read(scan, plan.games(), explorer, size, version);
                    return new Answer<>(both, both.page().notes());
                });
    }

    static ExploredTree tree(SearchRunner runner, Query query, int depth, long minGames) throws IOException {
        return runner.stream((scan, version) -> {
            var answer = new Explorer(exploring(query, scan)).tree(scan, depth, minGames);
            return new Answer<>(new ExploredTree(answer.value()), answer.notes());
        });
    }

    private static Planner.Exploring exploring(Query query, Scan scan) {
        return Planner.exploring(query.request(), optionsAtStart(query), scan.isIndexed());
    }

    private static Set<Option> optionsAtStart(Query query) {
        return query.filters.searchesVariations() ? Set.of(Option.VARIATIONS) : Set.of();
    }

    private static long heapBytes(Exploration exploration) {
        return (long) BYTES_PER_EXPLORED_MOVE * exploration.moves().size();
    }
}
