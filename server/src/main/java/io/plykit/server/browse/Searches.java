package io.plykit.server.browse;

import io.javalin.http.Context;
import io.plykit.chess.search.FileChangedException;
import io.plykit.chess.search.GameCollection;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.server.http.HangUpWatch;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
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

    /** A novelty takes several searches, and nobody waits for it. */
    final Lane novelties = new Lane(1, 8);

    /** What a request wants to know of its files. */
    interface Question<T> {
        T ask(Search files) throws IOException;
    }

    private final Search collection;
    private final BrowseSettings settings;
    private final Set<Running> running = ConcurrentHashMap.newKeySet();
    private volatile boolean isStopping;

    Searches(GameCollection collection, BrowseSettings settings) {
        long threads = Math.min(settings.threads(), Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD);
        this.collection = (settings.usesIndex() ? collection : collection.withoutIndex())
                .withThreads((int) Math.max(1, threads))
                .withEncoding(settings.charset());
        this.settings = settings;
    }

    /** A cached answer skips the queue of searches. Any other waits in its lane. */
    <T> T run(Context context, SearchRequest request, Lane lane, Question<T> question) throws Exception {
        try {
            return question.ask(filesOf(request).cancelWhen(() -> true));
        } catch (CancellationException notCached) {
            return inLane(context, request, lane, self -> question.ask(self.search()));
        } catch (FilterException | IOException e) {
            throw refusalOf(e);
        }
    }

    private Search filesOf(SearchRequest request) {
        int source = (int) request.number("source", 1, settings.files().size(), 0);
        return source == 0 ? collection : collection.inFile(source - 1);
    }

    /** Waits in its lane, and sends the matches as they are found. */
    void download(Context context, SearchRequest request) throws Exception {
        var download = new Download(context);
        try {
            inLane(context, request, downloads, self -> download.send(request, self.search(), self::renewDeadline));
        } catch (Exception e) {
            if (!download.breakOffIfBegun()) {
                throw e;
            }
            LOG.warn("A download was broken off: {}", e.toString());
        }
    }

    private interface Job<T> {
        T run(Running self) throws IOException;
    }

    private <T> T inLane(Context context, SearchRequest request, Lane lane, Job<T> job) throws Exception {
        Callable<T> watched = () -> {
            var self = new Running(request);
            running.add(self);
            try {
                return job.run(self);
            } catch (FilterException | CancellationException | IOException e) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                throw refusalOf(e);
            } finally {
                running.remove(self);
            }
        };
        return HangUpWatch.whileConnected(context, () -> lane.run(settings.timeLimit(), watched));
    }

    Refusal refusalOf(Exception failure) {
        if (failure instanceof FilterException fault) {
            return SearchRequest.refusalOf(fault, null);
        } else if (failure instanceof FileChangedException) {
            return new Refusal(503, "A file of the collection is being written over. Try again when that is done.");
        } else if (failure instanceof IOException) {
            return new Refusal(500, "The games cannot be read: " + failure.getMessage() + ".");
        } else if (isStopping) {
            return new Refusal(503, "The server is stopping.");
        }
        return new Refusal(
                503,
                "The search was given up after " + settings.timeLimit().toSeconds()
                        + " s. An archive made by 'plykit pack --index' is far quicker to search,"
                        + " and --time-limit allows longer.");
    }

    /** How many searches are under way and, if one has this ticket, what share of its files it has read. */
    Map<String, Object> progress(@Nullable String ticket) {
        var progress = new HashMap<String, Object>(Map.of("running", running.size()));
        for (Running search : running) {
            if (ticket != null && ticket.equals(search.request.ticket())) {
                progress.put("share", shareOf(search.request.identity()));
            }
        }
        return progress;
    }

    /** Of requests that share a search, one reads and the others wait. */
    private double shareOf(Object identity) {
        return running.stream()
                .filter(search -> search.request.identity().equals(identity))
                .mapToDouble(search -> search.share)
                .max()
                .orElse(1);
    }

    void cancelAll() {
        isStopping = true;
    }

    /** A search under way. Only its own thread changes it. */
    private final class Running {
        private final SearchRequest request;
        private Instant deadline = Instant.now().plus(settings.timeLimit());
        private volatile double share;

        Running(SearchRequest request) {
            this.request = request;
        }

        Search search() {
            return filesOf(request)
                    .withProgress((read, inAll) -> share = Math.min(1, (double) read / Math.max(1, inAll)))
                    .cancelWhen(() -> isStopping || Instant.now().isAfter(deadline));
        }

        void renewDeadline() {
            deadline = Instant.now().plus(settings.timeLimit());
        }
    }
}
