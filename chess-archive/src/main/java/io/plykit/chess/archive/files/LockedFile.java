package io.plykit.chess.archive.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that is open for writing and locked against other processes, and that knows if its path has been taken. */
public final class LockedFile implements Closeable {
    private final Path path;
    private final @Nullable Object identity;
    private final RandomAccessFile file;
    private final FileBytes bytes;

    private LockedFile(Path path) throws IOException {
        this.path = path;
        identity = FileBytes.keyOf(path);
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ, AccessMode.WRITE);
        file = new RandomAccessFile(path.toFile(), "rw");
        bytes = new FileBytes(file);
    }

    /** Waits for the lock. If another file has taken the path meanwhile, it turns to that one. */
    public static LockedFile open(Path path) throws IOException {
        while (true) {
            var candidate = new LockedFile(path);
            boolean locked = false;
            try {
                locked = candidate.lock();
            } finally {
                if (!locked) {
                    candidate.close();
                }
            }
            if (locked) {
                return candidate;
            }
        }
    }

    /** The first check shows that the open file has the identity, which no other file can then get while it is open. */
    private boolean lock() throws IOException {
        if (!isStillAtItsPath()) {
            return false;
        }
        LockedHandles.beginKeeping(identity);
        // The locked byte lies past any end, since on Windows a lock also keeps readers out.
        file.getChannel().lock(Long.MAX_VALUE - 1, 1, false);
        return isStillAtItsPath();
    }

    public boolean isStillAtItsPath() throws IOException {
        return FileBytes.hasKey(path, identity);
    }

    public PositionedBytes bytes() {
        return bytes;
    }

    public void write(long position, byte[] from, int offset, int length) throws IOException {
        bytes.write(position, from, offset, length);
    }

    public void truncate(long length) throws IOException {
        file.setLength(length);
    }

    /** Returns once all that was written is on the disk. */
    public void sync() throws IOException {
        file.getFD().sync();
    }

    @Override
    public void close() throws IOException {
        try (bytes) {
            LockedHandles.endKeeping(identity);
        }
    }
}
