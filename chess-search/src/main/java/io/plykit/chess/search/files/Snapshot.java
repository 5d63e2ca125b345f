package io.plykit.chess.search.files;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.found.FileName;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** All the files of a search at one time. Each user closes it once, and the files close with the last. */
public final class Snapshot implements Closeable {
    /** With more files than this, none is held open, since a process may have only so many. */
    private static final int MOST_HELD_OPEN = 64;

    private final List<SearchedFile> files = new ArrayList<>();
    private final AtomicInteger users = new AtomicInteger(1);

    /** Stands for these contents in the keys of the cache, which must not keep the files themselves alive. */
    private final Object identity = new Object();

    private Snapshot() {}

    /** The sources stay open. */
    public static Snapshot of(List<GameSource> sources) {
        var snapshot = new Snapshot();
        sources.forEach(source -> snapshot.files.add(SearchedFile.of(snapshot.files.size(), source)));
        return snapshot;
    }

    static Snapshot open(
            List<Path> paths, List<String> names, @Nullable Snapshot earlier, Map<Integer, StandIn> standIns)
            throws IOException {
        var snapshot = new Snapshot();
        try {
            for (int i = 0; i < paths.size(); i++) {
                snapshot.files.add(SearchedFile.open(
                        new FileName(i, names.get(i)),
                        paths.get(i),
                        paths.size() <= MOST_HELD_OPEN,
                        earlier == null ? null : earlier.files.get(i),
                        standIns.get(i)));
            }
            return snapshot;
        } catch (IOException | RuntimeException e) {
            snapshot.close();
            throw e;
        }
    }

    public List<SearchedFile> files() {
        return files;
    }

    public Object identity() {
        return identity;
    }

    /** Adds a user. */
    public Snapshot retain() {
        users.incrementAndGet();
        return this;
    }

    public void requireIntact() throws OverwrittenException {
        for (SearchedFile file : files) {
            file.requireIntact();
        }
    }

    boolean isIntact() {
        return files.stream().allMatch(SearchedFile::isIntact);
    }

    /** Lets a client tell whether two answers come from the same contents. */
    public String version() {
        int version = 0;
        for (SearchedFile file : files) {
            version = 31 * version + (file.watch == null ? 0 : file.watch.version());
        }
        return HexFormat.of().toHexDigits(version);
    }

    @Override
    public void close() throws IOException {
        if (users.decrementAndGet() == 0) {
            for (SearchedFile file : files) {
                if (file.watch != null) {
                    file.source().close();
                }
            }
        }
    }
}
