package io.plykit.chess.search;

import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.explore.PositionCounts;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.scan.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** What a board with a list beside it shows: the moves of a position, and the first page of games. It is immutable. */
public final class Overview {
    private record OfBatch(PositionCounts counts, List<GameSummary> games, Diagnostics ofGames) {}

    private final Exploration exploration;
    private final Page page;

    Overview(Exploration exploration, Page page) {
        this.exploration = exploration;
        this.page = page;
    }

    /** Makes both in one reading. The request must keep all its matches, in file order. */
    static Overview read(Scan scan, Request request, Explorer explorer, int size, String version) throws IOException {
        var reader = new MatchReader(request, scan.charset());
        var counts = new PositionCounts();
        var games = new ArrayList<GameSummary>();
        var ofGames = new Diagnostics();
        // Workers run ahead of the results, so a few of them make summaries in vain.
        var isFull = new AtomicBoolean(size == 0);
        Scan.Work<OfBatch> work = matches -> {
            // The explorer gets diagnostics of its own, or the games that it leaves out would count among the list's.
            Matches first = matches.slice(
                    0,
                    isFull.get() ? 0 : Math.min(size, matches.size()),
                    new Diagnostics().forBatchOf(matches.diagnostics().file()));
            return new OfBatch(
                    explorer.countsOf(matches.slice(0, matches.size(), new Diagnostics())),
                    reader.pageRows(first, GameSummary.USUAL_TAGS),
                    first.diagnostics());
        };
        Scan.Outcome outcome = scan.run(request, work, batch -> {
            counts.add(batch.counts);
            if (!isFull.get()) {
                games.addAll(batch.games.subList(0, Math.min(batch.games.size(), size - games.size())));
                ofGames.add(batch.ofGames);
                isFull.set(games.size() == size);
            }
        });
        var notes = new ArrayList<>(outcome.notes());
        if (notes.stream().noneMatch(note -> note.kind() == Note.Kind.ENCODING)) {
            notes.addAll(ofGames.notes(false, scan.charset()));
        }
        notes.addAll(Hints.ifNothingMatched(scan, request, outcome.matches()));
        return new Overview(new Exploration(counts, explorer), new Page(outcome.matches(), games, notes, version));
    }

    /** Returns what was played in the position. */
    public Exploration exploration() {
        return exploration;
    }

    /** Returns the first page of the matches. */
    public Page page() {
        return page;
    }
}
