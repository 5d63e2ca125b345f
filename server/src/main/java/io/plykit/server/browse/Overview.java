package io.plykit.server.browse;

import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.explore.PositionCounts;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.Notes;
import io.plykit.chess.search.scan.ListRow;
import io.plykit.chess.search.scan.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** The explorer and the first page of games from one reading of the files, since the page asks for both at each move. */
final class Overview {
    static final int PAGE = 50;

    private record OfBatch(PositionCounts counts, List<ListRow> rows, Notes notesOnRows) {}

    final PositionCounts counts = new PositionCounts();
    final List<ListRow> rows = new ArrayList<>();
    final Scan.Outcome outcome;
    private final Notes notesOnRows = new Notes();

    /** Workers run ahead of the results, so a few of them make rows in vain. */
    private volatile boolean wantsRows = true;

    /** The list's criteria must choose every game that the explorer counts, and keep them in file order. */
    Overview(Criteria list, Explorer explorer, Scan scan) throws IOException {
        Scan.Outcome ofSearch = scan.run(list, matches -> read(matches, explorer, scan), this::add);
        var notes = new LinkedHashSet<>(ofSearch.notes());
        notes.addAll(notesOnRows.sentences(Criteria.NONE, scan.charset()));
        outcome = new Scan.Outcome(ofSearch.matches(), List.copyOf(notes));
    }

    /** The explorer and the rows each get notes of their own, which would otherwise be counted among the list's. */
    private OfBatch read(Matches matches, Explorer explorer, Scan scan) throws IOException {
        Matches first = matches.slice(0, wantsRows ? Math.min(PAGE, matches.size()) : 0, new Notes());
        return new OfBatch(
                explorer.countsOf(matches.slice(0, matches.size(), new Notes()), scan),
                ListRow.of(first, scan.charset()),
                first.notes());
    }

    private void add(OfBatch batch) {
        counts.add(batch.counts);
        if (wantsRows) {
            rows.addAll(batch.rows.subList(0, Math.min(batch.rows.size(), PAGE - rows.size())));
            notesOnRows.add(batch.notesOnRows);
            wantsRows = rows.size() < PAGE;
        }
    }
}
