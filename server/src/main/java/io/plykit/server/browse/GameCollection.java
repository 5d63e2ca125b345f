package io.plykit.server.browse;

import io.plykit.server.browse.BrowseSettings.NamedFile;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that are being browsed. They are opened again once they have changed and settled, and each answer comes
 * from one {@link Snapshot} of them.
 */
final class GameCollection implements AutoCloseable {
    /** How long a request waits for a file that is being written over. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int POLL_MILLISECONDS = 50;
    private static final int MOST_ATTEMPTS = 3;

    interface Reading<T> {
        T of(Snapshot snapshot) throws IOException, InterruptedException;
    }

    private final List<NamedFile> files;
    private Snapshot current;

    GameCollection(List<NamedFile> files) throws IOException {
        this.files = files;
        current = new Snapshot(files);
    }

    /** Does a reading, and does it again if a file was written over meanwhile. */
    <T> T read(Reading<T> reading) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Snapshot snapshot = acquire();
            try {
                T result = reading.of(snapshot);
                if (snapshot.isIntact()) {
                    return result;
                }
            } catch (IOException | RuntimeException e) {
                // A file that changes under a reading may well look damaged.
                if (snapshot.isIntact()) {
                    throw e;
                }
            } finally {
                snapshot.release();
            }
        }
        throw beingWritten();
    }

    /** The caller releases the snapshot, and trusts what it read only if that is still intact afterwards. */
    Snapshot acquire() throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (Instant.now().isBefore(deadline)) {
            Snapshot snapshot = newestIfIntact();
            if (snapshot != null) {
                return snapshot;
            }
            Thread.sleep(POLL_MILLISECONDS);
        }
        throw beingWritten();
    }

    private synchronized @Nullable Snapshot newestIfIntact() throws IOException {
        if (current.isDueForRenewal()) {
            try {
                Snapshot old = current;
                current = new Snapshot(files);
                old.release();
            } catch (IOException e) {
                // While the new contents cannot be opened, the old ones will do.
                if (!current.isIntact()) {
                    throw e;
                }
            }
        }
        return current.isIntact() ? current.retain() : null;
    }

    static Refusal beingWritten() {
        return new Refusal(503, "A file of the collection is being written over. Try again when that is done.");
    }

    @Override
    public synchronized void close() {
        current.release();
    }
}
