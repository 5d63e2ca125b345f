package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.scan.Batches;
import io.plykit.chess.search.scan.Scan;
import io.plykit.server.http.HangUpWatch;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the searches: few at a time, within a time limit, and only while their clients wait. */
final class Searches {
    private static final Logger LOG = LoggerFactory.getLogger(Searches.class);

    /** What each thread of a search needs of the heap, if all the lanes are full. */
    private static final long HEAP_PER_THREAD = 200 << 20;

    /** The page asks for the explorer, the list and some names at once. */
    final Lane queries = new Lane(3, 32);

    /** A game opens without waiting for slow queries, and a slow download holds up neither. */
    final Lane games = new Lane(1, 16);

    final Lane downloads = new Lane(2, 2);

    interface Search<T> {
        T run(Snapshot snapshot, Scan scan) throws IOException, InterruptedException;
    }

    private final GameCollection collection;
    private final BrowseSettings settings;
    private final int threads;

    /** A source reports its progress on the thread that searches it, which is the request's. */
    private final Map<Thread, Running> running = new ConcurrentHashMap<>();

    private volatile boolean isStopping;

    Searches(GameCollection collection, BrowseSettings settings) {
        this.collection = collection;
        this.settings = settings;
        threads = (int)
                Math.max(1, Math.min(settings.threads(), Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD));
    }

    /** Waits for a turn, and searches one snapshot. */
    <T> T run(Context context, SearchRequest request, Lane lane, Search<T> search) throws Exception {
        return inTurn(
                context, request, lane, self -> collection.read(snapshot -> search.run(snapshot, self.scan(snapshot))));
    }

    /** Waits for a turn, and sends the matches as they are found. */
    void download(Context context, SearchRequest request) throws Exception {
        var download = new Download(context);
        try {
            inTurn(context, request, downloads, self -> {
                Snapshot snapshot = collection.acquire();
                try {
                    return download.send(request, snapshot, self.scan(snapshot), self::renewDeadline);
                } finally {
                    snapshot.release();
                }
            });
        } catch (Exception e) {
            if (!download.breakOffIfBegun()) {
                throw e;
            }
            LOG.warn("A download was broken off: {}", e.toString());
        }
    }

    private interface Job<T> {
        T run(Running self) throws IOException, InterruptedException;
    }

    private <T> T inTurn(Context context, SearchRequest request, Lane lane, Job<T> job) throws Exception {
        Callable<T> watched = () -> {
            var self = new Running(request);
            running.put(Thread.currentThread(), self);
            try {
                return job.run(self);
            } catch (FilterException e) {
                throw SearchRequest.refusalOf(e, null);
            } catch (CancellationException | IOException e) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                throw refusalOf(e);
            } finally {
                running.remove(Thread.currentThread());
            }
        };
        return HangUpWatch.whileConnected(context, () -> lane.run(settings.timeLimit(), watched));
    }

    private Refusal refusalOf(Exception failure) {
        if (failure instanceof IOException) {
            return new Refusal(500, "The games cannot be read: " + failure.getMessage() + ".");
        } else if (isStopping) {
            return new Refusal(503, "The server is stopping.");
        }
        return new Refusal(
                503,
                "The search was given up after " + settings.timeLimit().toSeconds()
                        + " s. An archive made by 'plykit pack --level indexed' is far quicker to search,"
                        + " and --time-limit allows longer.");
    }

    /** How many searches are under way and, if one has this ticket, what share of its files it has read. */
    Map<String, Object> progress(@Nullable String ticket) {
        var progress = new HashMap<String, Object>(Map.of("running", running.size()));
        for (Running search : running.values()) {
            if (ticket != null && ticket.equals(search.request.ticket())) {
                progress.put("share", shareOf(search.request.identity()));
            }
        }
        return progress;
    }

    /** Of requests that share a search, one reads and the others wait. */
    private double shareOf(Object identity) {
        return running.values().stream()
                .filter(search -> search.request.identity().equals(identity))
                .mapToDouble(search -> search.share)
                .max()
                .orElse(1);
    }

    void cancelAll() {
        isStopping = true;
    }

    private void countBytesRead(long bytes) {
        Running search = running.get(Thread.currentThread());
        if (search != null) {
            search.advance(bytes);
        }
    }

    /** A search under way. Only its own thread changes it. */
    private final class Running {
        private final SearchRequest request;
        private Instant deadline = Instant.now().plus(settings.timeLimit());
        private long bytesInAll;
        private long bytesRead;
        private volatile double share;

        Running(SearchRequest request) {
            this.request = request;
        }

        Scan scan(Snapshot snapshot) {
            List<OpenFile> files = request.filesOf(snapshot);
            files.forEach(file -> file.source.reportProgressTo(Searches.this::countBytesRead));
            bytesRead = 0;
            // A sort reads once to rank the games and again to fetch the page, unless decoding them is slow.
            boolean readsTwice = request.isSorted() && files.stream().noneMatch(OpenFile::isModelled);
            bytesInAll = files.stream().mapToLong(file -> file.size).sum() * (readsTwice ? 2 : 1);
            Thread own = Thread.currentThread();
            return new Scan(files.stream().map(file -> file.source).toList())
                    .batchesFrom(request.readsOnlySmallColumns() ? snapshot.batches.of(files) : Batches.FRESH)
                    .threads(threads)
                    .charset(settings.charset())
                    .cancelWhen(() ->
                            isStopping || own.isInterrupted() || Instant.now().isAfter(deadline));
        }

        void advance(long bytes) {
            bytesRead += bytes;
            share = Math.min(1, (double) bytesRead / Math.max(1, bytesInAll));
        }

        void renewDeadline() {
            deadline = Instant.now().plus(settings.timeLimit());
        }
    }
}
