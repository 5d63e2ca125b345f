package io.plykit.server.browse;

import io.plykit.chess.search.GameCollection;
import java.io.IOException;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives a collection that is slow to search a temporary index, and another whenever a change has made it slow again. */
final class BackgroundIndexing implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundIndexing.class);
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(2);
    private static final Duration PATIENCE_AT_CLOSE = Duration.ofSeconds(3);
    private static final double IDLE = -1;

    private final GameCollection collection;
    private final int threads;
    private final Thread thread = new Thread(this::run, "plykit indexing");
    private volatile double share;

    /** The version of the files for which it has failed, and does not try again. */
    private String failedVersion = "";

    BackgroundIndexing(GameCollection collection, BrowseSettings settings) throws IOException {
        this.collection = collection;
        // One core is left to the searches.
        threads = Math.max(1, settings.threads() - 1);
        share = settings.usesIndex() && SpeedUp.isSlow(collection.files()) ? 0 : IDLE;
        thread.setDaemon(true);
        if (settings.usesIndex()) {
            thread.start();
        }
    }

    /** The share of the work that is done, while there is any. */
    OptionalDouble share() {
        double now = share;
        return now == IDLE ? OptionalDouble.empty() : OptionalDouble.of(now);
    }

    private void run() {
        try {
            while (true) {
                indexIfSlow();
                Thread.sleep(BETWEEN_LOOKS.toMillis());
            }
        } catch (InterruptedException e) {
            // The server has stopped.
        }
    }

    private void indexIfSlow() {
        String version = failedVersion;
        try {
            version = collection.version();
            if (!version.equals(failedVersion) && SpeedUp.isSlow(collection.files())) {
                share = 0;
                collection.indexTemporarily(threads, this::advance);
            }
        } catch (IOException | RuntimeException e) {
            if (!thread.isInterrupted() && !version.equals(failedVersion)) {
                LOG.warn("No temporary index could be made, so every search reads all the games: {}", e.toString());
            }
            failedVersion = version;
        } finally {
            share = IDLE;
        }
    }

    private void advance(double done) {
        if (thread.isInterrupted()) {
            throw new CancellationException();
        }
        share = done;
    }

    /** It waits a little for the work to stop, so that none of its files is left behind. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(PATIENCE_AT_CLOSE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
