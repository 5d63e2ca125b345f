package io.plykit.chess.search.scan;

import io.plykit.chess.archive.source.Split;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.Notes;
import io.plykit.chess.search.scan.Ranking.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A second reading of the sources, in file order, of only the splits that hold chosen games. */
final class RevisitPass<R> implements Sources.Pass<RevisitPass.Done<R>> {
    record Done<R>(List<Entry> entries, R result, Notes notes) {}

    /** Takes the result of the work on some entries' games. */
    interface EntrySink<R> {
        void accept(List<Entry> entries, R result) throws IOException;
    }

    private final List<Entry> entries;
    private final Notes notes;
    private final Scan.Work<R> work;
    private final EntrySink<R> sink;
    private int planned;
    private int delivered;

    RevisitPass(List<Entry> chosen, Notes notes, Scan.Work<R> work, EntrySink<R> sink) {
        this.entries = new ArrayList<>(chosen);
        this.entries.sort(Entry.FILE_ORDER);
        this.notes = notes;
        this.work = work;
        this.sink = sink;
    }

    void run(Sources sources) throws IOException {
        if (!entries.isEmpty()) {
            sources.read(this);
        }
        if (delivered < entries.size()) {
            throw new IOException("a file lost games while it was being searched");
        }
    }

    @Override
    public boolean wants(int source, long firstGame) {
        return planned < entries.size() && entries.get(planned).source == source;
    }

    @Override
    public @Nullable Callable<Done<R>> job(int source, String file, Split split) {
        int first = planned;
        while (wants(source, 1) && entries.get(planned).number <= split.gamesBefore() + split.games()) {
            planned++;
        }
        List<Entry> inSplit = entries.subList(first, planned);
        if (inSplit.isEmpty()) {
            return null;
        }
        return () -> {
            var matches = new Matches(file, split.read(), notes.forBatchOf(file));
            for (Entry entry : inSplit) {
                matches.add((int) (entry.number - 1 - split.gamesBefore()), entry.ply);
            }
            return new Done<>(inSplit, work.apply(matches), matches.notes());
        };
    }

    @Override
    public boolean take(Done<R> done) throws IOException {
        notes.add(done.notes);
        sink.accept(done.entries, done.result);
        delivered += done.entries.size();
        return delivered < entries.size();
    }
}
