package io.plykit.chess.search.scan;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.index.segment.BlockRun;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.found.Place;
import io.plykit.chess.search.plan.Plan;
import io.plykit.chess.search.position.GameFinder;
import io.plykit.chess.search.scan.Ranking.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A second reading of the files, in file order, of only the splits that hold some chosen games. */
final class ChosenGames<R> implements SplitReading.Jobs<ChosenGames.Done<R>> {
    record Done<R>(List<Entry> entries, R result, Diagnostics diagnostics) {}

    /** Takes the result of the work on some entries' games. */
    interface EntrySink<R> {
        void accept(List<Entry> entries, R result) throws IOException;
    }

    private final Scan scan;
    private final Plan plan;
    private final List<Entry> entries;
    private final Scan.Work<R> work;
    private int planned;

    private ChosenGames(Scan scan, Plan plan, List<Entry> chosen, Scan.Work<R> work) {
        this.scan = scan;
        this.plan = plan;
        this.work = work;
        entries = new ArrayList<>(chosen);
        entries.sort(Entry.FILE_ORDER);
    }

    static <R> void read(Scan scan, Plan plan, List<Entry> chosen, Scan.Work<R> work, EntrySink<R> sink)
            throws IOException {
        try (var reading = new SplitReading<>(scan, new ChosenGames<>(scan, plan, chosen, work))) {
            for (int delivered = 0; delivered < chosen.size(); ) {
                Done<R> done = reading.next();
                if (done == null) {
                    throw new IOException("a file lost games while it was being searched");
                }
                scan.diagnostics.add(done.diagnostics);
                sink.accept(done.entries, done.result);
                delivered += done.entries.size();
            }
        }
    }

    @Override
    public boolean wants(SearchedFile file, long firstGame) {
        return planned < entries.size()
                && entries.get(planned).file == file.name().index();
    }

    @Override
    public List<FramedBlock> among(List<FramedBlock> blocks) {
        var chosen = new LinkedHashSet<FramedBlock>();
        for (int at = planned; at < entries.size() && entries.get(at).file == entries.get(planned).file; at++) {
            chosen.add(blocks.get(BlockRun.blockOf(blocks, entries.get(at).number - 1)));
        }
        return List.copyOf(chosen);
    }

    @Override
    public SplitReading.@Nullable BatchJob<Done<R>> jobFor(SearchedFile file, Split split) {
        int first = planned;
        while (wants(file, 1) && entries.get(planned).number <= split.gamesBefore() + split.games()) {
            planned++;
        }
        List<Entry> inSplit = entries.subList(first, planned);
        if (inSplit.isEmpty()) {
            return null;
        }
        return batch -> {
            var matches = new Matches(batch, scan.diagnostics.forBatchOf(file.name()));
            GameFinder finder = plan.position() == null ? null : plan.position().in(batch);
            for (Entry entry : inSplit) {
                int game = (int) (entry.number - 1 - split.gamesBefore());
                // An index finds a game without finding the place in it.
                matches.add(game, finder != null && entry.place == Place.NONE ? finder.find(game) : entry.place);
            }
            return new Done<>(inSplit, work.apply(matches), matches.diagnostics());
        };
    }
}
