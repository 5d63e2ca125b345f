package io.plykit.chess.search;

import io.plykit.chess.search.SearchRunner.Answer;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Reaches;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the pages of a {@link Search}. */
final class Pages {
    private Pages() {}

    static Page page(
            SearchRunner runner,
            Query query,
            Request request,
            List<Object> key,
            long offset,
            int size,
            List<String> tags)
            throws IOException {
        return runner.answer(
                List.of(key, offset, size, tags),
                Page::heapBytes,
                (scan, version) ->
                        readPage(sharing(scan, query, request), version, request, Slice.of(offset, size), tags));
    }

    static Answer<Page> readPage(Scan scan, String version, Request request, Slice slice, List<String> tags)
            throws IOException {
        var reader = new MatchReader(request, scan.charset());
        var games = new ArrayList<GameSummary>();
        Scan.Work<List<GameSummary>> read = matches -> reader.pageRows(matches, tags);
        Answer<Long> total = Hints.counted(scan, request, scan.run(request, slice, true, read, games::addAll));
        return new Answer<>(new Page(total.value(), games, total.notes(), version), total.notes());
    }

    /**
     * A board's explorer and its list, and the list's pages and orders, have the same matches, so an index finds them
     * once. The request is the query's, or that with the position's rights compared.
     */
    static Scan sharing(Scan scan, Query query, Request request) {
        var options = new ArrayList<Object>();
        for (Node part : request.condition().conjuncts()) {
            options.add(part instanceof Reaches reaches ? reaches.options() : Set.of());
        }
        scan.shareMatchesUnder(List.of(query.keyWithoutOrder(), options));
        return scan;
    }
}
