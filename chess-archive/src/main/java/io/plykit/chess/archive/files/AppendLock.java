package io.plykit.chess.archive.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * The right to append to or edit the archive at a path, or to make it. An append also locks the archive itself, but POSIX drops
 * that lock when any other code in the process opens and closes the file. So this is the lock of a hidden file
 * beside the archive, which nothing else opens, and which is removed when the lock is released.
 */
public final class AppendLock implements Closeable {
    /** A file lock keeps other processes out, but not this one's other threads. */
    private static final Map<Path, CountDownLatch> HELD = new ConcurrentHashMap<>();

    private final Path path;
    private final CountDownLatch ended = new CountDownLatch(1);
    private @Nullable LockedFile file;
    private @Nullable RemovalAtExit removal;

    private AppendLock(Path path) {
        this.path = path;
    }

    /** Waits for the lock. */
    public static AppendLock acquire(Path archive) throws IOException {
        Path target = Links.target(archive);
        var lock = new AppendLock(HiddenFiles.beside(target, "append.lock"));
        lock.waitForOtherThreads();
        try {
            // In a folder that cannot be written to, the archive's own lock is the only one.
            while (lock.file == null && Files.isWritable(HiddenFiles.folderOf(target))) {
                lock.waitForOtherProcesses(target);
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private void waitForOtherThreads() throws InterruptedIOException {
        try {
            for (CountDownLatch other; (other = HELD.putIfAbsent(path, ended)) != null; ) {
                other.await();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private void waitForOtherProcesses(Path archive) throws IOException {
        try {
            Files.createFile(path);
            // Whoever may append must be able to lock the file, even after this process has been killed.
            FileAccess.of(List.of(archive)).writableByOwner().applyTo(path);
        } catch (FileAlreadyExistsException | NoSuchFileException e) {
            // Another append has made it, or has just removed it.
        }
        try {
            file = LockedFile.open(path);
            removal = new RemovalAtExit(path);
        } catch (NoSuchFileException e) {
            // The append before this one has removed it, so it is made again. A link to nowhere never could be.
            if (Files.isSymbolicLink(path)) {
                throw e;
            }
        }
    }

    @Override
    public void close() throws IOException {
        LockedFile held = file;
        file = null;
        try (held) {
            if (held != null && (removal == null || removal.callOff())) {
                // Where it cannot be removed it stays, and serves the next append.
                path.toFile().delete();
            }
        } finally {
            HELD.remove(path, ended);
            ended.countDown();
        }
    }
}
