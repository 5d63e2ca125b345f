package io.plykit.chess.search.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Files that are opened again once they have changed. An archive shows by its ends that it is complete, so its change
 * counts at once. Any other file must first have been still for a moment, and until then its old contents serve.
 */
public final class FollowedFiles implements Snapshots, Closeable {
    /** How long a search waits for a file that is being written over. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final int POLL_MILLISECONDS = 50;

    private final List<Path> paths;
    private final List<String> names;

    /** By the index of their file. */
    private final Map<Integer, StandIn> standIns = new HashMap<>();

    /** Null once closed. */
    private @Nullable Snapshot current;

    public FollowedFiles(List<Path> paths, List<String> names) throws IOException {
        this.paths = List.copyOf(paths);
        this.names = List.copyOf(names);
        current = Snapshot.open(this.paths, this.names, null, standIns);
    }

    public Path lastPath() {
        return paths.get(paths.size() - 1);
    }

    @Override
    public Snapshot current() throws IOException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return newest();
            } catch (OverwrittenException e) {
                if (Instant.now().isAfter(deadline)) {
                    throw e;
                }
            }
            try {
                Thread.sleep(POLL_MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted");
            }
        }
    }

    private synchronized Snapshot newest() throws IOException {
        Snapshot old = current;
        if (old == null) {
            throw new IllegalStateException("the collection is closed");
        }
        Snapshot newest = old.files().stream().anyMatch(file -> watchOf(file).hasChanged()) ? renewed(old) : old;
        if (newest != old) {
            current = newest;
            old.close();
        }
        newest.requireIntact();
        return newest.retain();
    }

    /** The files as they are now if they all are complete, and otherwise as they were. */
    private Snapshot renewed(Snapshot old) throws IOException {
        List<SearchedFile> unsettled = old.files().stream()
                .filter(file -> watchOf(file).changedJustNow())
                .toList();
        if (!unsettled.stream().allMatch(SearchedFile::isWholeArchive)) {
            return old;
        }
        try {
            Snapshot opened = Snapshot.open(paths, names, old, standIns);
            if (unsettled.stream()
                    .allMatch(file -> opened.files().get(file.name().index()).isWholeArchive())) {
                return opened;
            }
            opened.close();
        } catch (IOException e) {
            // While the new contents cannot be opened, the old ones will do.
            if (unsettled.isEmpty() && !old.isIntact()) {
                throw e;
            }
        }
        return old;
    }

    /** Has later searches use what was made for some files. */
    synchronized void use(Map<Integer, StandIn> made) throws IOException {
        standIns.putAll(made);
        Snapshot old = current;
        if (old != null && old.files().stream().noneMatch(file -> watchOf(file).changedJustNow())) {
            current = Snapshot.open(paths, names, old, standIns);
            old.close();
        }
    }

    static FileWatch watchOf(SearchedFile file) {
        return Objects.requireNonNull(file.watch);
    }

    /** The files stay open until the searches under way have ended. */
    @Override
    public synchronized void close() throws IOException {
        Snapshot last = current;
        current = null;
        if (last != null) {
            last.close();
        }
    }
}
