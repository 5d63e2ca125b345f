package io.plykit.server.browse;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.server.browse.BrowseSettings.NamedFile;
import java.io.Closeable;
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
 * A file of games as it was when it was opened. Its source sees neither an append nor another file that takes its name.
 * It would see the file being written over, as {@code cp} does it, so that is what {@link #isIntact} looks for.
 */
final class OpenFile implements Closeable {
    /** A file that changed more recently than this is taken to be still in the writing. */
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

    final String name;
    final GameSource source;
    final long size;
    private final Path path;
    private final Stamp opened;
    private final long checksum;
    private Stamp lastChecked;
    private boolean isIntact = true;

    OpenFile(NamedFile file) throws IOException {
        name = file.name();
        path = file.path();
        opened = Stamp.of(path);
        lastChecked = opened;
        source = GameSource.open(path);
        size = source.size().orElse(0);
        try {
            checksum = checksumOfEnds();
        } catch (IOException e) {
            source.close();
            throw e;
        }
    }

    boolean isIndexed() {
        return source.level().orElse(null) == Level.INDEXED;
    }

    /** Whether it is an archive of one of the levels that are slow to decode. */
    boolean isModelled() {
        return source.level().isPresent() && !isIndexed();
    }

    /** Whether all that the source has given so far came from the file as it was opened. */
    synchronized boolean isIntact() {
        Stamp now = stampNow();
        if (isIntact && !now.equals(lastChecked) && Objects.equals(now.identity, opened.identity)) {
            lastChecked = now;
            isIntact = now.size > size && stillHasItsEnds();
        }
        return isIntact;
    }

    /** Whether opening the file again may give other games. */
    boolean hasChanged() {
        return !isIntact() || !stampNow().equals(opened);
    }

    boolean isBeingWritten() {
        Stamp now = stampNow();
        Duration age = Duration.between(now.modified, Instant.now()).abs();
        return !now.equals(opened) && age.compareTo(SETTLING_TIME) < 0;
    }

    /** A number that differs once the file has changed. */
    int version() {
        return opened.hashCode();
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
        byte[] bytes = new byte[(int) Math.min(size, COMPARED_BYTES)];
        try (var file = new RandomAccessFile(path.toFile(), "r")) {
            for (long start : new long[] {0, size - bytes.length}) {
                file.seek(start);
                file.readFully(bytes);
                sum.update(bytes);
            }
        }
        return sum.getValue();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
