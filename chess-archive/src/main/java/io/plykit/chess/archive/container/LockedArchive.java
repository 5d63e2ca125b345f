package io.plykit.chess.archive.container;

import io.plykit.chess.archive.files.AppendLock;
import io.plykit.chess.archive.files.LockedFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** An archive that no append can change, in this process or another, while it is written anew to take its own place. */
public final class LockedArchive implements Closeable {
    private final Path path;
    private final AppendLock lock;
    private final LockedFile file;

    /** Waits for any append or edit that is under way. */
    public LockedArchive(Path path) throws IOException {
        this.path = path;
        lock = AppendLock.acquire(path);
        try {
            file = LockedFile.open(path);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** A program that takes no lock, such as {@code mv}, may have put another file in its place. */
    public void requireStillAtItsPath() throws IOException {
        if (!file.isStillAtItsPath()) {
            throw new FileSystemException(
                    path.toString(), null, "it was moved or replaced during the edit, so nothing was changed");
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            file.close();
        }
    }
}
