package io.plykit.chess.search.scan;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.condition.SortAndLimit;
import io.plykit.chess.search.files.SearchCache;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.plan.Plan;
import io.plykit.chess.search.plan.Planner;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs one request over some files. Workers choose each batch's games and do the caller's work on them, and the
 * caller's thread takes the results in order. It is used once, on one thread.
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

    /** How many games the search kept, in the slice or not, and what to tell the user. */
    public record Outcome(long matches, List<Note> notes) {}

    /** A source is shared by searches, and reports its progress on the thread that reads it. */
    private static final ThreadLocal<Scan> READING = new ThreadLocal<>();

    final ScanSettings settings;
    final Diagnostics diagnostics = new Diagnostics();
    private final List<SearchedFile> files;
    private final Set<SearchedFile> withoutGames = new HashSet<>();
    private final Set<SearchedFile> withFaultyIndex = new HashSet<>();
    private final Map<SearchedFile, Optional<ArchiveIndex>> indexes = new HashMap<>();
    boolean keepsTextAfterGames;
    private @Nullable Object matchesKey;
    private long bytesRead;
    private long bytesInAll;

    public Scan(List<SearchedFile> files, ScanSettings settings) {
        this.files = files;
        this.settings = settings;
    }

    /** Another scan of the same files, for a further request. It reports no progress. */
    public Scan another() {
        ScanSettings quiet = settings.copy();
        quiet.progress = null;
        return new Scan(files, quiet);
    }

    /** A scan of other files, with the same settings. */
    public Scan of(List<SearchedFile> others) {
        return new Scan(others, settings);
    }

    /** Has each batch of a file that is read from its start end with all the text after its last game. */
    public void keepTextAfterGames() {
        keepsTextAfterGames = true;
    }

    /** What to tell the user about the games that have been read. */
    public List<Note> notes(Request request) {
        return diagnostics.notes(request.keep().isUnique(), settings.charset);
    }

    public List<SearchedFile> files() {
        return files;
    }

    public List<GameSource> sources() {
        return files.stream().<GameSource>map(SearchedFile::source).toList();
    }

    public Charset charset() {
        return settings.charset;
    }

    public int threads() {
        return settings.threads;
    }

    public void checkCancelled() {
        settings.checkCancelled();
    }

    public Outcome count(Request request) throws IOException {
        return run(request, Slice.NONE, true, Matches::size, size -> {});
    }

    public <R> Outcome run(Request request, Work<R> work, Sink<R> sink) throws IOException {
        return run(request, Slice.ALL, false, work, sink);
    }

    /**
     * Counts all the matches, and works only on those in a slice.
     *
     * @param resultsAreSmall whether all the results fit in memory, so that a sort need not copy their games to a file
     */
    public <R> Outcome run(Request request, Slice slice, boolean resultsAreSmall, Work<R> work, Sink<R> sink)
            throws IOException {
        SortAndLimit keep = request.keep();
        try {
            long matches = keep.needsRanking()
                    ? new RankedScan(this, plan(request), request, slice).run(resultsAreSmall, work, sink)
                    : open(request, slice, work).forEach(sink);
            return new Outcome(matches, notes(request));
        } finally {
            READING.remove();
        }
    }

    /** Begins a request that neither sorts nor draws a sample, for a caller that asks for each result. */
    public <R> FileOrderScan<R> open(Request request, Slice slice, Work<R> work) {
        expectReadings(1);
        SortAndLimit keep = request.keep();
        return new FileOrderScan<>(this, plan(request), keep.isUnique(), keep.limit(), slice, work);
    }

    private Plan plan(Request request) {
        for (Node test : request.condition().leaves()) {
            if (test instanceof GameNumbers numbers) {
                numbers.requireFits(
                        settings.filesOfJob != null
                                ? settings.filesOfJob
                                : files.stream().map(file -> file.name().name()).toList());
            }
        }
        return Planner.plan(request.condition(), settings.charset);
    }

    public boolean canReadAgain() {
        return files.stream().allMatch(file -> file.source().canBeReadAgain());
    }

    public boolean isCheapToReadAgain() {
        return files.stream().allMatch(file -> file.source().isCheapToReadAgain());
    }

    void expectReadings(int readings) {
        for (SearchedFile file : files) {
            long size = file.source().size().orElse(-1);
            bytesInAll = size < 0 || bytesInAll < 0 ? -1 : bytesInAll + readings * size;
        }
    }

    void followProgressOf(SearchedFile file) {
        if (settings.progress != null) {
            READING.set(this);
            file.source().reportProgressTo(Scan::advance);
        }
    }

    private static void advance(long bytes) {
        Scan scan = READING.get();
        if (scan != null) {
            scan.reportProgress(bytes);
        }
    }

    void reportProgress(long moreBytes) {
        if (settings.progress != null) {
            bytesRead += moreBytes;
            settings.progress.report(bytesRead, bytesInAll);
        }
    }

    /** A file's index as it was when this scan first asked, or null if it has none that covers any game. */
    @Nullable
    ArchiveIndex indexOf(SearchedFile file) {
        if (!indexes.containsKey(file)) {
            ArchiveIndex index = settings.usesIndexes ? file.index().current() : null;
            if (index != null && !index.hasSegments()) {
                noteFaultOf(file, index);
                index = null;
            }
            indexes.put(file, Optional.ofNullable(index));
        }
        return indexes.getOrDefault(file, Optional.empty()).orElse(null);
    }

    /** Says that its one request has the same matches as any other under an equal key. */
    public void shareMatchesUnder(Object key) {
        matchesKey = key;
    }

    /** What other scans have found, or are finding, of this request's matches in an index. It needs the cache. */
    @Nullable
    SharedMatches sharedMatches(SearchedFile file, ArchiveIndex index) {
        SearchCache cache = settings.cache;
        if (cache == null || matchesKey == null) {
            return null;
        }
        List<Object> key = List.of("matches", index.identity(), file.name(), settings.charset, matchesKey);
        var fresh = new SharedMatches(index);
        return cache.latest(key, fresh, fresh.heapBytes());
    }

    /** Whether every file has an index. */
    public boolean isIndexed() {
        for (SearchedFile file : files) {
            if (indexOf(file) == null) {
                return false;
            }
        }
        return true;
    }

    void noteFaultOf(SearchedFile file, ArchiveIndex index) {
        String fault = index.fault();
        String name = file.name().name();
        if (fault != null && !file.index().isTemporary() && withFaultyIndex.add(file)) {
            diagnostics.add(new Note(
                    Note.Kind.INDEX,
                    name + ".idx " + fault + ", which makes searches slower; 'plykit index " + name + "' renews it"));
        }
    }

    void noteNoGames(SearchedFile file) {
        if (withoutGames.add(file)) {
            diagnostics.add(new Note(
                    Note.Kind.NO_GAMES,
                    file.name().name() + ": no games found; plykit reads PGN, not ChessBase or Scid files,"
                            + " and UTF-16 only through 'plykit pack --from-encoding UTF-16'"));
        }
    }
}
