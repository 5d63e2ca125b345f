package io.plykit.chess.search.files;

import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.Header;
import io.plykit.chess.archive.source.OpenedSource;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Tells what has happened to a file since it was opened. An open source sees neither an append nor another file that
 * takes its name. It would see the file being written over, as {@code cp} does it, which {@link #isIntact} looks for.
 */
final class FileWatch {
    /** A file that changed more recently than this may still be in the writing. */
    private static final Duration SETTLING_TIME = Duration.ofSeconds(1);

    /** So many bytes at each end of the old contents tell an append from a longer file written over them. */
    private static final int COMPARED_BYTES = 4 << 20;

    /** What the file system says of a file. Its identity changes when another file takes its name. */
    private record Stamp(@Nullable Object identity, long size, Instant modified) {
        static Stamp of(Path path) throws IOException {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return new Stamp(
                    file.fileKey(), file.size(), file.lastModifiedTime().toInstant());
        }
    }

    final Path path;
    private final boolean isHeldOpen;
    private final Stamp opened;

    // The part of the file that an append leaves as it is, and the checksum of its ends.
    private long start;
    private long end;
    private long checksum;

    private Stamp lastChecked;
    private boolean isIntact = true;

    /** Make it just before the file is opened. Of a file that is not held open, any change loses the old contents. */
    FileWatch(Path path, boolean isHeldOpen) throws IOException {
        this.path = path;
        this.isHeldOpen = isHeldOpen;
        opened = Stamp.of(path);
        lastChecked = opened;
    }

    /** Call it once the file is open. An append to an archive changes its header, and what follows its end. */
    synchronized void remember(OpenedSource source) throws IOException {
        Contents archive = source.contents().orElse(null);
        start = archive == null ? 0 : Header.SIZE;
        end = archive == null ? opened.size : archive.bytes();
        checksum = isHeldOpen ? checksumOfEnds() : 0;
    }

    /** Whether all that has been read so far came from the file as it was opened. */
    synchronized boolean isIntact() {
        Stamp now = stampNow();
        if (isIntact && !now.equals(lastChecked) && (isSameFile(now) || !isHeldOpen)) {
            lastChecked = now;
            isIntact = isHeldOpen && (isArchive() ? now.size >= end : now.size > end) && stillHasItsEnds();
        }
        return isIntact;
    }

    /** Whether opening the file again may give other games. */
    boolean hasChanged() {
        return !isIntact() || !stampNow().equals(opened);
    }

    /** Whether the file at the path still begins with the contents that were opened. */
    synchronized boolean hasOnlyGrown() {
        Stamp now = stampNow();
        return isIntact() && isSameFile(now) && (now.equals(opened) || now.size > end);
    }

    boolean changedJustNow() {
        Stamp now = stampNow();
        return !now.equals(opened)
                && Duration.between(now.modified, Instant.now()).abs().compareTo(SETTLING_TIME) < 0;
    }

    /** Is equal only for the same contents. */
    Object contents() {
        return opened;
    }

    /** A number that differs once the file has changed. */
    int version() {
        return opened.hashCode();
    }

    private boolean isArchive() {
        return start > 0;
    }

    private boolean isSameFile(Stamp now) {
        return Objects.equals(now.identity, opened.identity);
    }

    /** A file that was deleted stays as it was last seen, since it is still open. */
    private synchronized Stamp stampNow() {
        try {
            return Stamp.of(path);
        } catch (IOException e) {
            return lastChecked;
        }
    }

    private boolean stillHasItsEnds() {
        try {
            return checksumOfEnds() == checksum;
        } catch (IOException e) {
            return false;
        }
    }

    private long checksumOfEnds() throws IOException {
        var sum = new CRC32C();
        byte[] bytes = new byte[(int) Math.min(end - start, COMPARED_BYTES)];
        try (var file = new RandomAccessFile(path.toFile(), "r")) {
            for (long from : new long[] {start, end - bytes.length}) {
                file.seek(from);
                file.readFully(bytes);
                sum.update(bytes);
            }
        }
        return sum.getValue();
    }
}
