package io.plykit.chess.search.scan;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.search.duplicates.Fingerprints;
import io.plykit.chess.search.duplicates.SeenGames;
import io.plykit.chess.search.filter.Choice;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.Notes;
import io.plykit.chess.search.filter.Selector;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One reading of the sources, which gives the matches in file order. A worker selects a batch's matches, waits for its
 * turn if duplicates, a limit or a page make them depend on earlier ones, and then does the caller's work on them.
 */
final class FileOrderPass<R> implements Sources.Pass<FileOrderPass.Done<R>> {
    /** What became of one batch. There is no result if none of its matches is on the page. */
    record Done<R>(int source, @Nullable R result, int matches, Notes notes) {}

    /** Takes the results in file order, each with the place of its source among all. */
    interface SourceSink<R> {
        void accept(int source, R result) throws IOException;
    }

    private record Kept(Matches onPage, int matches) {}

    private final Selector selector;
    private final Charset charset;
    private final Notes notes;
    private final Scan.Work<R> work;
    private final SourceSink<R> sink;
    private Batches batches = Batches.FRESH;
    private @Nullable SeenGames seen;
    private long limit = Choice.ALL;
    private Page page = Page.ALL;
    private Turn nextTurn = Turn.first();

    /** The matches of the batches that have had their turn, and of those that the sink has taken. */
    private long kept;

    private long delivered;

    FileOrderPass(Selector selector, Charset charset, Notes notes, Scan.Work<R> work, SourceSink<R> sink) {
        this.selector = selector;
        this.charset = charset;
        this.notes = notes;
        this.work = work;
        this.sink = sink;
    }

    FileOrderPass<R> batchesFrom(Batches from) {
        batches = from;
        return this;
    }

    FileOrderPass<R> droppingDuplicates(boolean drops) {
        seen = drops ? new SeenGames() : null;
        return this;
    }

    FileOrderPass<R> keeping(long most, Page wanted) {
        limit = most;
        page = wanted;
        return this;
    }

    long matches() {
        return delivered;
    }

    @Override
    public boolean wants(int source, long firstGame) {
        return selector.mayMatch(firstGame, Long.MAX_VALUE);
    }

    @Override
    public @Nullable Callable<Done<R>> job(int source, String file, Split split) {
        if (split.games() == 0 || !selector.mayMatch(split.gamesBefore() + 1, split.gamesBefore() + split.games())) {
            return null;
        } else if (seen == null && limit == Choice.ALL && page.equals(Page.ALL)) {
            return () -> {
                Matches matches = selector.select(file, batches.take(source, split), notes.forBatchOf(file));
                return done(source, new Kept(matches, matches.size()));
            };
        }
        Turn turn = nextTurn;
        nextTurn = turn.next();
        return () -> done(source, selectInTurn(source, file, split, turn));
    }

    private Done<R> done(int source, Kept kept) throws IOException {
        R result = kept.onPage.size() == 0 ? null : work.apply(kept.onPage);
        batches.putBack(source, kept.onPage.batch());
        return new Done<>(source, result, kept.matches, kept.onPage.notes());
    }

    private Kept selectInTurn(int source, String file, Split split, Turn turn) throws IOException {
        try (turn) {
            Matches found = selector.select(file, batches.take(source, split), notes.forBatchOf(file));
            Fingerprints fingerprints = seen == null ? null : Fingerprints.of(found, charset);
            if (!turn.await()) {
                return new Kept(found.slice(0, 0, found.notes()), 0);
            }
            Kept chosen = keep(file, found, fingerprints);
            if (kept < limit) {
                turn.pass();
            }
            return chosen;
        }
    }

    private Kept keep(String file, Matches found, @Nullable Fingerprints fingerprints) throws IOException {
        Batch batch = found.batch();
        Matches unique = found;
        int duplicates = 0;
        if (seen != null && fingerprints != null) {
            unique = new Matches(file, batch, found.notes());
            for (int match = 0; match < found.size() && kept + unique.size() < limit; match++) {
                if (fingerprints.addTo(seen, match)) {
                    unique.add(found.game(match), found.ply(match));
                } else {
                    duplicates++;
                }
            }
        }
        int count = (int) Math.min(unique.size(), limit - kept);
        Notes batchNotes = found.notes();
        if (kept + count == limit) {
            // The notes must end with the last game kept, and not wherever this format's batch happens to end.
            batchNotes = notes.forBatchOf(file);
            selector.select(file, batch, unique.game(count - 1) + 1, batchNotes);
        }
        batchNotes.noteDuplicates(duplicates);
        Matches onPage = unique.slice(page.startAmong(count, kept), page.endAmong(count, kept), batchNotes);
        kept += count;
        return new Kept(onPage, count);
    }

    @Override
    public boolean take(Done<R> done) throws IOException {
        notes.add(done.notes);
        delivered += done.matches;
        if (done.result != null) {
            sink.accept(done.source, done.result);
        }
        return delivered < limit;
    }
}
