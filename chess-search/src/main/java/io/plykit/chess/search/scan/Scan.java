package io.plykit.chess.search.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.search.filter.Choice;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.Notes;
import io.plykit.chess.search.filter.Selector;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Runs searches over some sources. Workers choose each batch's games and do the caller's work on them, and the caller's
 * thread takes the results in order. Set it up and use it on one thread; it closes no source.
 * Progress is the sources' to report, and they may be read twice.
 *
 * <pre>{@code
 * Scan.Outcome outcome = new Scan(sources).run(criteria, matches -> ListRow.of(matches, UTF_8), rows::addAll);
 * }</pre>
 */
public final class Scan {
    /**
     * What a worker makes of some matches, of which there is at least one. The result must not refer to the batch.
     * After a sort it may be called for one game at a time.
     */
    public interface Work<R> {
        R apply(Matches matches) throws IOException;
    }

    /** Takes the results, in the order of their games. */
    public interface Sink<R> {
        void accept(R result) throws IOException;
    }

    /**
     * How a search ended.
     *
     * @param matches how many games the search kept, on all pages
     * @param notes what to tell the user, one sentence each
     */
    public record Outcome(long matches, List<String> notes) {}

    private final Sources sources;
    private Charset charset = UTF_8;
    private boolean usesShortcuts = true;

    public Scan(List<GameSource> sources) {
        this(new Sources(sources.stream().map(Sources.Source::of).toList()));
    }

    Scan(Sources sources) {
        this.sources = sources;
    }

    /** Uses at most this many threads, and not as many cores as the heap can feed. */
    public Scan threads(int threads) {
        sources.threads = threads;
        return this;
    }

    public Scan charset(Charset encoding) {
        charset = Encodings.requireReadable(encoding);
        return this;
    }

    public Charset charset() {
        return charset;
    }

    /** Asks before each batch whether to give up, and then throws {@link CancellationException}. */
    public Scan cancelWhen(BooleanSupplier isCancelled) {
        sources.isCancelled = isCancelled;
        return this;
    }

    public Scan batchesFrom(Batches batches) {
        sources.batches = batches;
        return this;
    }

    /** Looks at every split, value and ply. The answers are the same, which is how the shortcuts are tested. */
    public Scan withoutShortcuts() {
        usesShortcuts = false;
        return this;
    }

    public boolean usesShortcuts() {
        return usesShortcuts;
    }

    /** How many times a {@link #run} goes through the sources. */
    public int readings(Criteria criteria) {
        return criteria.choice().needsTwoPasses() && sources.areCheapToReadAgain() ? 2 : 1;
    }

    /** The places, counted from 0, of the sources that were read to their end and had text, but no game. */
    public List<Integer> sourcesWithoutGames() {
        return List.copyOf(sources.withoutGames);
    }

    public Outcome count(Criteria criteria) throws IOException {
        var notes = new Notes();
        long matches = criteria.choice().needsTwoPasses()
                ? ranked(criteria, Page.ALL, notes).rank()
                : inFileOrder(criteria, Page.ALL, notes, Matches::size, size -> {});
        return new Outcome(matches, notes.sentences(criteria, charset));
    }

    public <R> Outcome run(Criteria criteria, Work<R> work, Sink<R> sink) throws IOException {
        return run(criteria, Page.ALL, work, sink);
    }

    /** Counts all the matches, and works only on some: those from an offset, counted from 0. It sorts any number. */
    public <R> Outcome page(Criteria criteria, long offset, int size, Work<R> work, Sink<R> sink) throws IOException {
        long start = Math.min(offset, Long.MAX_VALUE / 2);
        return run(criteria, new Page(start, start + size), work, sink);
    }

    private <R> Outcome run(Criteria criteria, Page page, Work<R> work, Sink<R> sink) throws IOException {
        var notes = new Notes();
        long matches = criteria.choice().needsTwoPasses()
                ? ranked(criteria, page, notes).run(work, sink)
                : inFileOrder(criteria, page, notes, work, sink);
        return new Outcome(matches, notes.sentences(criteria, charset));
    }

    private RankedSearch ranked(Criteria criteria, Page page, Notes notes) {
        return new RankedSearch(sources, criteria, selector(criteria), charset, page, notes);
    }

    private <R> long inFileOrder(Criteria criteria, Page page, Notes notes, Work<R> work, Sink<R> sink)
            throws IOException {
        Choice choice = criteria.choice();
        var pass = new FileOrderPass<>(
                        selector(criteria), charset, notes, work, (source, result) -> sink.accept(result))
                .batchesFrom(sources.batches)
                .droppingDuplicates(choice.isUnique())
                .keeping(choice.limit(), page);
        sources.read(pass);
        return pass.matches();
    }

    private Selector selector(Criteria criteria) {
        return new Selector(criteria, charset, usesShortcuts);
    }
}
