package io.plykit.chess.archive.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * POSIX drops a process's lock on a file when the process closes any handle on that file. So while a file is locked,
 * its readers' handles are kept open here, and given to later readers. A file is known by its
 * {@linkplain java.nio.file.attribute.BasicFileAttributes#fileKey key}, which is null on systems without this rule.
 */
final class LockedHandles {
    private static final Map<Object, Queue<RandomAccessFile>> KEPT = new HashMap<>();

    private LockedHandles() {}

    /** To be called before the file is locked. */
    static synchronized void beginKeeping(@Nullable Object key) {
        if (key != null) {
            KEPT.putIfAbsent(key, new ArrayDeque<>());
        }
    }

    /** Closes the handles that were kept, and so is to be called once the lock is no longer needed. */
    static synchronized void endKeeping(@Nullable Object key) throws IOException {
        Queue<RandomAccessFile> kept = KEPT.remove(key);
        while (kept != null && !kept.isEmpty()) {
            kept.remove().close();
        }
    }

    /** A handle on the file that nobody is using, if one is kept. */
    static synchronized @Nullable RandomAccessFile take(@Nullable Object key) {
        Queue<RandomAccessFile> kept = KEPT.get(key);
        return kept == null ? null : kept.poll();
    }

    static synchronized void closeOrKeep(@Nullable Object key, RandomAccessFile handle) throws IOException {
        Queue<RandomAccessFile> kept = KEPT.get(key);
        if (kept == null) {
            handle.close();
        } else {
            kept.add(handle);
        }
    }
}
