package io.plykit.chess.search.files;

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
    private final long checksum;
    private Stamp lastChecked;
    private boolean isIntact = true;

    /** Make it just before the file is opened. Of a file that is not held open, any change loses the old contents. */
    FileWatch(Path path, boolean isHeldOpen) throws IOException {
        this.path = path;
        this.isHeldOpen = isHeldOpen;
        opened = Stamp.of(path);
        lastChecked = opened;
        checksum = isHeldOpen ? checksumOfEnds() : 0;
    }

    /** Whether all that has been read so far came from the file as it was opened. */
    synchronized boolean isIntact() {
        Stamp now = stampNow();
        if (isIntact && !now.equals(lastChecked) && (isSameFile(now) || !isHeldOpen)) {
            lastChecked = now;
            isIntact = isHeldOpen && now.size > opened.size && stillHasItsEnds();
        }
        return isIntact;
    }

    /** Whether opening the file again may give other games. */
    boolean hasChanged() {
        return !isIntact() || !stampNow().equals(opened);
    }

    /** Whether the file at the path still begins with the contents that were opened. */
    boolean hasOnlyGrown() {
        return isIntact() && isSameFile(stampNow());
    }

    boolean changedJustNow() {
        Stamp now = stampNow();
        return !now.equals(opened)
                && Duration.between(now.modified, Instant.now()).abs().compareTo(SETTLING_TIME) < 0;
    }

    /** A number that differs once the file has changed. */
    int version() {
        return opened.hashCode();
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
        byte[] bytes = new byte[(int) Math.min(opened.size, COMPARED_BYTES)];
        try (var file = new RandomAccessFile(path.toFile(), "r")) {
            for (long start : new long[] {0, opened.size - bytes.length}) {
                file.seek(start);
                file.readFully(bytes);
                sum.update(bytes);
            }
        }
        return sum.getValue();
    }
}
