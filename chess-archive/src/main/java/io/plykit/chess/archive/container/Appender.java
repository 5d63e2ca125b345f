package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.files.LockedFile;
import io.plykit.chess.archive.format.ArchiveFaults;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Adds a segment to an archive. The header first records where the archive ends now, so that readers pass over whatever
 * follows. The segment is written and synced after that end, and then one small write to the header commits it. Closing
 * without a commit puts the archive back as it was.
 */
public final class Appender implements Closeable {
    private final Path path;
    private final LockedFile file;
    private final ArchiveFile archive;
    private final SegmentWriter segment;

    /** The file's header and length as this append last left them. Anything else is another program's doing. */
    private Header header;

    private long length;
    private boolean writing;

    private Appender(Path path, LockedFile file, int threads) throws IOException {
        this.path = path;
        this.file = file;
        archive = ArchiveFile.open(file.bytes());
        if (archive.hasStrayBytes()) {
            throw ArchiveFaults.damaged("other bytes follow the archive's end, and an append would erase them");
        }
        header = archive.header;
        length = file.bytes().size();
        segment = new SegmentWriter(header.method(), archive.last, archive.nextShortcut(), new Tail(), threads);
    }

    /**
     * Waits for the archive's lock, and begins a segment.
     *
     * @throws ArchiveException if the file is no archive, or has a damaged end or stray bytes after it
     */
    public static Appender open(Path path, int threads) throws IOException {
        LockedFile file = LockedFile.open(path);
        try {
            return new Appender(path, file, threads);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** The archive before this append. */
    public ArchiveFile archive() {
        return archive;
    }

    public SegmentWriter segment() {
        return segment;
    }

    /** Finishes the segment, and makes it a part of the archive. */
    public Contents commit() throws IOException {
        Contents added = segment.finish();
        file.sync();
        requireSameFile();
        recordEnd(archive.last.end() + added.bytes());
        requireSameFile();
        writing = false;
        file.truncate(header.committed());
        return added;
    }

    private void write(byte[] bytes, int offset, int count) throws IOException {
        requireSameFile();
        try {
            if (!writing) {
                writing = true;
                recordEnd(archive.last.end());
                file.truncate(archive.last.end());
                length = archive.last.end();
            }
            file.write(length, bytes, offset, count);
        } catch (IOException e) {
            throw failure(String.valueOf(e.getMessage()));
        } finally {
            length = file.bytes().size();
        }
    }

    private void recordEnd(long end) throws IOException {
        header = new Header(header.method(), end);
        file.write(0, header.toBytes(), 0, Header.SIZE);
        file.sync();
    }

    private void requireSameFile() throws IOException {
        if (!file.isStillAtItsPath() || !isUnchanged()) {
            throw failure("it was moved, replaced or changed during the append, so no game was added");
        }
    }

    private boolean isUnchanged() throws IOException {
        return file.bytes().size() == length && Arrays.equals(file.bytes().read(0, Header.SIZE), header.toBytes());
    }

    private FileSystemException failure(String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }

    @Override
    public void close() throws IOException {
        segment.close();
        try (file) {
            if (writing && isUnchanged()) {
                writing = false;
                // In this order the archive is sound after each step, even if the header had committed the segment.
                recordEnd(archive.last.end());
                file.truncate(archive.last.end());
                recordEnd(archive.header.committed());
            }
        }
    }

    /** The file after the archive's end. Until the first write to it, the file is left as it is. */
    private final class Tail extends OutputStream {
        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) throws IOException {
            Appender.this.write(bytes, offset, count);
        }
    }
}
