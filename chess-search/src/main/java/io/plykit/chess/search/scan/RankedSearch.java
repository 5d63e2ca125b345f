package io.plykit.chess.search.scan;

import io.plykit.chess.search.filter.Choice;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.Notes;
import io.plykit.chess.search.filter.Selector;
import io.plykit.chess.search.scan.Ranking.Entry;
import io.plykit.chess.search.scan.Ranking.Keys;
import io.plykit.chess.search.scan.Scan.Sink;
import io.plykit.chess.search.scan.Scan.Work;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A search with a sample or a sort. A first pass ranks the matches, and a second fetches the chosen ones. They come out
 * of the sources in file order, so a sort holds their results in memory if they are few, and otherwise copies the games
 * to a {@link Spool}. If a source is not cheap to read again, the games go there in the first pass.
 */
final class RankedSearch {
    private static final int MOST_HELD_IN_MEMORY = 500;
    private static final int SPOOLED_BATCH_BYTES = 1 << 20;

    private record KeysAndCopies(Keys keys, List<Spool.Copy> copies) {}

    private record Done<R>(R result, Notes notes) {}

    private final Sources sources;
    private final Selector selector;
    private final Choice choice;
    private final boolean keepsFaults;
    private final Charset charset;
    private final Notes notes;
    private final Ranking ranking;

    RankedSearch(Sources sources, Criteria criteria, Selector selector, Charset charset, Page page, Notes notes) {
        this.sources = sources;
        this.selector = selector;
        this.choice = criteria.choice();
        this.keepsFaults = criteria.has("unreadable");
        this.charset = charset;
        this.notes = notes;
        this.ranking = new Ranking(choice, page);
    }

    /** Ranks the matches, and returns how many of them are kept on all pages. */
    long rank() throws IOException {
        return firstPass(matches -> new Keys(matches, choice.order()), (source, keys) -> {
            for (int match = 0; match < keys.size(); match++) {
                ranking.offer(source, keys, match);
            }
        });
    }

    private <K> long firstPass(Work<K> work, FileOrderPass.SourceSink<K> sink) throws IOException {
        var pass = new FileOrderPass<>(selector, charset, notes, work, sink)
                .batchesFrom(sources.batches)
                .droppingDuplicates(choice.isUnique());
        sources.read(pass);
        return Math.min(pass.matches(), Math.min(choice.sample(), choice.limit()));
    }

    <R> long run(Work<R> work, Sink<R> sink) throws IOException {
        if (!sources.areCheapToReadAgain()) {
            return runInOnePass(work, sink);
        }
        long count = rank();
        List<Entry> chosen = ranking.chosen();
        if (choice.order() == null) {
            new RevisitPass<>(chosen, notes, work, (entries, result) -> sink.accept(result)).run(sources);
        } else if (chosen.size() <= MOST_HELD_IN_MEMORY) {
            reorderInMemory(chosen, work, sink);
        } else {
            reorderInSpool(chosen, work, sink);
        }
        return count;
    }

    private <R> void reorderInMemory(List<Entry> chosen, Work<R> work, Sink<R> sink) throws IOException {
        Work<List<R>> gameByGame = matches -> {
            var results = new ArrayList<R>();
            for (int match = 0; match < matches.size(); match++) {
                results.add(work.apply(matches.slice(match, match + 1, matches.notes())));
            }
            return results;
        };
        Map<Entry, R> held = new HashMap<>();
        RevisitPass.EntrySink<List<R>> hold = (entries, results) -> {
            for (int i = 0; i < entries.size(); i++) {
                held.put(entries.get(i), results.get(i));
            }
        };
        new RevisitPass<>(chosen, notes, gameByGame, hold).run(sources);
        for (Entry entry : chosen) {
            sink.accept(Objects.requireNonNull(held.get(entry)));
        }
    }

    private <R> void reorderInSpool(List<Entry> chosen, Work<R> work, Sink<R> sink) throws IOException {
        try (var spool = new Spool()) {
            RevisitPass.EntrySink<List<Spool.Copy>> store = (entries, copies) -> {
                for (int i = 0; i < entries.size(); i++) {
                    entries.get(i).copy = spool.add(copies.get(i));
                }
            };
            new RevisitPass<>(chosen, notes, this::copies, store).run(sources);
            replay(spool, chosen, work, sink);
        }
    }

    private <R> long runInOnePass(Work<R> work, Sink<R> sink) throws IOException {
        try (var spool = new Spool()) {
            Work<KeysAndCopies> copy = matches -> new KeysAndCopies(new Keys(matches, choice.order()), copies(matches));
            long count = firstPass(copy, (source, batch) -> {
                var entries = new ArrayList<@Nullable Entry>();
                for (int match = 0; match < batch.keys.size(); match++) {
                    entries.add(ranking.offer(source, batch.keys, match));
                }
                for (int match = 0; match < entries.size(); match++) {
                    Entry entry = entries.get(match);
                    if (entry != null && !entry.isDropped) {
                        entry.copy = spool.add(batch.copies.get(match));
                    }
                }
                spool.dropAllBut(ranking.inTheRunning());
            });
            replay(spool, ranking.chosen(), work, sink);
            return count;
        }
    }

    private List<Spool.Copy> copies(Matches matches) throws IOException {
        return Spool.copies(matches, charset, keepsFaults);
    }

    private <R> void replay(Spool spool, List<Entry> chosen, Work<R> work, Sink<R> sink) throws IOException {
        var jobs = new ArrayList<Callable<Done<R>>>();
        for (int next = 0; next < chosen.size(); ) {
            var places = new ArrayList<Spool.Place>();
            for (long bytes = 0; next < chosen.size() && bytes < SPOOLED_BATCH_BYTES; next++) {
                Spool.Place place = Objects.requireNonNull(chosen.get(next).copy);
                places.add(place);
                bytes += place.length();
            }
            jobs.add(() -> {
                Matches matches = spool.read(places, notes.forBatchOf(""));
                return new Done<>(work.apply(matches), matches.notes());
            });
        }
        sources.runInOrder(jobs, SPOOLED_BATCH_BYTES, done -> {
            notes.add(done.notes);
            sink.accept(done.result);
        });
    }
}
