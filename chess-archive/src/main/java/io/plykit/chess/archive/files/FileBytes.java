package io.plykit.chess.archive.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An open file that threads share. It uses no channel, since one thread's interrupt would close that for all. */
public final class FileBytes implements PositionedBytes, Closeable {
    private final RandomAccessFile file;

    /** For a reader's handle, the key by which {@link LockedHandles} knows the file. */
    private @Nullable Object key;

    private @Nullable Path removedOnClose;
    private boolean closed;

    FileBytes(RandomAccessFile file) {
        this.file = file;
    }

    public static FileBytes open(Path path) throws IOException {
        // This says what is wrong by the exception's type, which RandomAccessFile does not.
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
        Object key = keyOf(path);
        RandomAccessFile kept = LockedHandles.take(key);
        var bytes = new FileBytes(kept == null ? new RandomAccessFile(path.toFile(), "r") : kept);
        // If another file has just taken the path, it is not known which of the two is open.
        bytes.key = kept != null || hasKey(path, key) ? key : null;
        return bytes;
    }

    static @Nullable Object keyOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    static boolean hasKey(Path path, @Nullable Object key) throws IOException {
        try {
            return Objects.equals(key, keyOf(path));
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    /** Copies the rest of a stream to a private file. Where the system allows, that has no name even while it is open. */
    public static FileBytes temporaryCopy(InputStream in) throws IOException {
        Path path;
        try {
            path = Files.createTempFile("plykit-", ".part");
        } catch (IOException e) {
            throw new IOException("cannot write to the temporary folder " + System.getProperty("java.io.tmpdir"), e);
        }
        var copy = new FileBytes(new RandomAccessFile(path.toFile(), "rw"));
        copy.removedOnClose = path.toFile().delete() ? null : path;
        try {
            byte[] buffer = new byte[1 << 16];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                copy.file.write(buffer, 0, count);
            }
            return copy;
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    @Override
    public synchronized long size() throws IOException {
        requireOpen();
        return file.length();
    }

    @Override
    public synchronized int read(long position, byte[] into, int offset, int length) throws IOException {
        requireOpen();
        // A damaged index may point further than the file system can seek.
        if (position > Integer.MAX_VALUE && position > file.length()) {
            return -1;
        }
        file.seek(position);
        return file.read(into, offset, length);
    }

    synchronized void write(long position, byte[] bytes, int offset, int length) throws IOException {
        file.seek(position);
        file.write(bytes, offset, length);
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("the file has been closed");
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        LockedHandles.closeOrKeep(key, file);
        if (removedOnClose != null) {
            Files.deleteIfExists(removedOnClose);
        }
    }
}
