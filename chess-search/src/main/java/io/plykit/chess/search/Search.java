package io.plykit.chess.search;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.SearchRunner.Answer;
import io.plykit.chess.search.book.PolyglotBook;
import io.plykit.chess.search.cleaning.CleanedGames;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.files.Snapshot;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.rows.TableExport;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.ScanSettings;
import io.plykit.chess.search.scan.Slice;
import io.plykit.chess.search.stats.Tallies;
import io.plykit.chess.search.table.RowReader;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.RowWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Answers queries about some files of games. A {@link GameCollection} is the search of files that it opens itself, and
 * {@link #in} makes one of sources that are open already, such as pipes. The answers are the same for any format and
 * any number of threads. It is immutable and thread-safe: each {@code with} method gives another view of the same files.
 *
 * <pre>{@code
 * try (GameCollection games = GameCollection.open(Path.of("games.plyz"))) {
 *     Page page = games.page(Query.where(Condition.player("Magnus Carlsen")).sortedBy(Order.NEWEST), 0, 50);
 * }
 * }</pre>
 *
 * Each question throws {@link FilterException} if the query's filters do not go together, and {@link IOException} if a
 * file cannot be read or is damaged.
 */
public sealed class Search permits GameCollection {
    /** Takes results one by one, in order and on the thread that asked. */
    @FunctionalInterface
    public interface Receiver<T> {
        /** Takes the next result. Whatever it throws ends the search. */
        void accept(T result) throws IOException;
    }

    /** Is told how far a search has come, on the thread that asked. */
    @FunctionalInterface
    public interface ProgressListener {
        /** The search has read so many stored bytes, of about so many, or of -1 if it reads a pipe. */
        void report(long bytesRead, long bytesInAll);
    }

    /** What a worker made of some matches and, if they were searched for as unreadable, why they are. */
    private record Explained<T>(T value, List<Note> faults) {}

    final SearchRunner runner;

    Search(SearchRunner runner) {
        this.runner = runner;
    }

    /** Returns a search of these sources, in this order. It has no cache, and closes none of them. */
    public static Search in(GameSource... sources) {
        Snapshot snapshot = Snapshot.of(List.of(sources));
        return new Search(new SearchRunner(snapshot::retain, SearchRunner.ALL_FILES, new ScanSettings(), note -> {}));
    }

    /**
     * Returns a search that uses at most this many threads, and not as many cores as the heap can feed.
     *
     * @throws IllegalArgumentException if the number is less than 1
     */
    public final Search withThreads(int threads) {
        return new Search(runner.with(settings -> settings.threads = Workers.requirePositive(threads)));
    }

    /**
     * Returns a search that decodes tags and comments with this charset, and not as UTF-8.
     *
     * @throws IllegalArgumentException if it does not write ASCII as ASCII, as PGN needs
     */
    public final Search withEncoding(Charset charset) {
        return new Search(runner.with(settings -> settings.charset = Encodings.requireReadable(charset)));
    }

    /**
     * Returns a search that hands over the sentences that the command line prints on standard error: which spellings of
     * a name matched, how many games lacked a tag or could not be read, and so on.
     */
    public final Search withNotes(Consumer<String> notes) {
        Objects.requireNonNull(notes);
        return withNoteListener(note -> notes.accept(note.toString()));
    }

    /** Likewise, with the kind of each. */
    public final Search withNoteListener(Consumer<Note> listener) {
        return new Search(new SearchRunner(runner.snapshots(), runner.onlyFile(), runner.settings(), listener));
    }

    /** Returns a search that reports its progress, in place of any listener of its sources. */
    public final Search withProgress(ProgressListener listener) {
        return new Search(runner.with(settings -> settings.progress = listener::report));
    }

    /**
     * Returns a search that asks before each few thousand games whether to give up, and then throws
     * {@link CancellationException}. An answer that is in the cache is given without asking. Interrupting the thread
     * that waits for an answer ends a search too.
     */
    public final Search cancelWhen(BooleanSupplier isCancelled) {
        return new Search(runner.with(settings -> settings.isCancelled = isCancelled));
    }

    /** Returns a search that scans its files, as if they had no {@linkplain Indexer index}. */
    public final Search withoutIndex() {
        return new Search(runner.with(settings -> settings.usesIndexes = false));
    }

    /** Returns a search of only the file with this {@linkplain GameSummary#fileIndex index}. */
    public final Search inFile(int index) {
        int checked = Objects.checkIndex(index, Integer.MAX_VALUE);
        return new Search(new SearchRunner(runner.snapshots(), checked, runner.settings(), runner.listener()));
    }

    /** Returns a search that is one part of a job over files of these names, to which {@code games-from} refers. */
    public final Search asPartOf(List<String> files) {
        return new Search(runner.with(settings -> settings.filesOfJob = List.copyOf(files)));
    }

    /** Returns how many games match. */
    public final long count(Query query) throws IOException {
        Request request = query.request();
        return runner.answer(
                List.of("count", query.key),
                count -> 0,
                (scan, version) -> Hints.counted(scan, request, scan.count(request)));
    }

    /**
     * Returns the matches from an offset, counted from 0, and their total. A sorted page may be at any depth.
     *
     * @param size at most {@link Page#MOST_GAMES}
     * @param tags those that each summary is to have, or none for the {@linkplain GameSummary#USUAL_TAGS usual ones}
     */
    public final Page page(Query query, long offset, int size, String... tags) throws IOException {
        requirePage(offset, size);
        return Pages.page(runner, query, query.request(), List.of("page", query.key), offset, size, orUsual(tags));
    }

    private static void requirePage(long offset, int size) {
        if (offset < 0 || size < 0 || size > Page.MOST_GAMES) {
            throw new IllegalArgumentException("a page starts at 0 or later, and has at most 10,000 games");
        }
    }

    private static List<String> orUsual(String... tags) {
        return tags.length == 0 ? GameSummary.USUAL_TAGS : List.of(tags);
    }

    /**
     * Hands over a summary of each match, which is far quicker than the whole games, and returns how many there were.
     *
     * @param tags those that each summary is to have, or none for the {@linkplain GameSummary#USUAL_TAGS usual ones}
     */
    public final long list(Query query, Receiver<GameSummary> receiver, String... tags) throws IOException {
        List<String> names = orUsual(tags);
        return streamEach(query, Slice.ALL, reader -> matches -> reader.summaries(matches, names), receiver);
    }

    /** Hands each match to a handler, in order and on the caller's thread, and returns how many there were. */
    public final long forEach(Query query, Match.Handler handler) throws IOException {
        return forEach(query, 0, Long.MAX_VALUE, match -> match, handler::accept);
    }

    /**
     * Has the search's threads work on each of at most so many matches from an offset, counted from 0, and hands over
     * the results in order. Returns the number of all matches.
     */
    public final <T> long forEach(Query query, long offset, long size, Match.Mapper<T> work, Receiver<T> receiver)
            throws IOException {
        requirePage(Math.min(offset, size), 0);
        return streamEach(
                query,
                Slice.of(offset, size),
                reader -> matches -> {
                    var results = new ArrayList<T>(matches.size());
                    for (int match = 0; match < matches.size(); match++) {
                        results.add(work.apply(reader.whole(matches, match)));
                    }
                    return results;
                },
                receiver);
    }

    /**
     * Hands over the cleaned text of each of at most so many matches from an offset, in order, and returns the number of
     * all matches. An unreadable game comes as it is, and a note says how many did.
     */
    public final long forEachText(Query query, long offset, long size, Cleaning cleaning, Receiver<byte[]> receiver)
            throws IOException {
        requirePage(Math.min(offset, size), 0);
        var unreadable = new AtomicLong();
        long matches = this.<CleanedGames>stream(
                query.request(),
                Slice.of(offset, size),
                scan -> found -> CleanedGames.of(found, cleaning.rules, scan.charset()),
                cleaned -> {
                    unreadable.addAndGet(cleaned.unreadable());
                    for (byte[] text : cleaned.texts()) {
                        receiver.accept(text);
                    }
                });
        if (unreadable.get() > 0) {
            runner.listener().accept(new Note(Note.Kind.UNREADABLE, CleanedGames.describe(unreadable.get())));
        }
        return matches;
    }

    private <T> long streamEach(
            Query query, Slice slice, Function<MatchReader, Scan.Work<List<T>>> work, Receiver<T> receiver)
            throws IOException {
        Request request = query.request();
        return stream(request, slice, scan -> work.apply(new MatchReader(request, scan.charset())), results -> {
            for (T result : results) {
                receiver.accept(result);
            }
        });
    }

    /**
     * Has a writer encode and write the rows of the matches, in bounded memory, and returns how many rows there were.
     *
     * @throws IOException also if some text does not fit the encoding, unless the table is lossy
     */
    public final long writeRows(Query query, Table table, RowWriter writer) throws IOException {
        Request request = query.request();
        var export = new TableExport(
                table.check(query).layout, writer, Runtime.getRuntime().maxMemory() / 4);
        return runner.stream((scan, version) -> {
            long rows = export.write(
                    scan,
                    request,
                    (files, work, sink) -> streamFrom(files, request, Slice.ALL, work, sink::accept)
                            .notes());
            return new Answer<>(rows, export.notes());
        });
    }

    /**
     * Begins a search that gives a sink one row each time it is asked to. The caller closes it.
     *
     * @throws FilterException also if the query sorts or draws a sample, or the table has distinct positions
     */
    public final RowReader rows(Query query, Table table, RowSink sink) throws IOException {
        return new TableReader(runner, query.request(), table.check(query).layout, sink);
    }

    /** Runs any work on the matches of each batch. */
    final <T> long stream(Request request, Slice slice, Function<Scan, Scan.Work<T>> workOf, Receiver<T> receiver)
            throws IOException {
        return runner.stream((scan, version) -> streamFrom(scan, request, slice, workOf.apply(scan), receiver));
    }

    private <T> Answer<Long> streamFrom(
            Scan scan, Request request, Slice slice, Scan.Work<T> work, Receiver<T> receiver) throws IOException {
        boolean explains = request.seeksUnreadable();
        Scan.Work<Explained<T>> explained =
                matches -> new Explained<>(work.apply(matches), explains ? faults(matches, scan) : List.of());
        return Hints.counted(scan, request, scan.run(request, slice, false, explained, done -> {
            receiver.accept(done.value);
            done.faults.forEach(runner.listener());
        }));
    }

    private static List<Note> faults(Matches matches, Scan scan) throws IOException {
        var faults = new ArrayList<Note>();
        for (int match = 0; match < matches.size(); match++) {
            faults.add(new Note(Note.Kind.FAULT, matches.fault(match, scan.charset())));
        }
        return faults;
    }

    /** Returns the game with a number, counted from 1, in the first file that has so many. See {@link #inFile}. */
    public final Optional<Match> game(long number) throws IOException {
        var found = new ArrayList<Match>();
        if (number > 0) {
            forEach(Query.where(Condition.number(number, number)).limit(1), found::add);
        }
        return found.stream().findFirst();
    }

    /**
     * Returns what was played in the query's position, or at the start if it gives none. The rights to castle and to
     * capture en passant are compared too, unless a FEN leaves them out.
     */
    public final Exploration explore(Query query) throws IOException {
        return Explorations.explore(runner, query);
    }

    /**
     * Returns what {@link #explore} does, with the first page of the matches. For that page too the position's rights
     * are compared. It reads the files once where it can.
     */
    public final Overview overview(Query query, int size) throws IOException {
        requirePage(0, size);
        return Explorations.overview(runner, query, size);
    }

    /**
     * Returns the tree from the position that {@link #explore} looks at, as one game whose moves have their counts as
     * comments.
     *
     * @param depth how many plies deep it is, from 1 to 200
     * @param minGames how many games must have played a line for it to be shown
     * @throws FilterException if the tree would have more than 250,000 moves
     */
    public final PgnGame tree(Query query, int depth, long minGames) throws IOException {
        return exploreTree(query, depth, minGames).toGame();
    }

    /** Returns the same {@link #tree}, which can also be had as JSON. */
    public final ExploredTree exploreTree(Query query, int depth, long minGames) throws IOException {
        return Explorations.tree(runner, query, depth, minGames);
    }

    /**
     * Writes an opening book of the matches in Polyglot's format, and returns how many moves it has. A move's weight is
     * twice its wins plus its draws, from all the games that reach its position. The stream stays open.
     *
     * @param depth how many plies are taken from the start of each game
     * @param minGames how many games must have played a move for it to be in the book
     */
    public final long book(Query query, int depth, long minGames, OutputStream out) throws IOException {
        Request request = query.request();
        var book = new PolyglotBook(depth, minGames);
        return runner.stream((scan, version) -> {
            List<Note> notes = book.write(scan, request, out);
            return new Answer<>(book.entries(), notes);
        });
    }

    /**
     * Groups the matches and adds up each group's results, the largest group first and then by key.
     *
     * @throws FilterException if the groups would take more than half of the heap
     */
    public final List<Group> stats(Query query, Grouping grouping) throws IOException {
        return stats(query, List.of(grouping)).get(0);
    }

    /** Likewise for each of several groupings, in one reading of the files. */
    public final List<List<Group>> stats(Query query, List<Grouping> groupings) throws IOException {
        Request request = query.request();
        return runner.answer(
                List.of("stats", query.key, List.copyOf(groupings)),
                all -> all.stream().mapToLong(List::size).sum() * Tallies.BYTES_PER_GROUP,
                (scan, version) -> Group.read(scan, request, groupings));
    }

    /** Returns the names of the players and events in the files, to suggest while one is typed. */
    public final Names names() {
        return new Names(runner);
    }
}
