package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.files.IndexUpkeep;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.index.ArchiveIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The index of one opened file. It is opened at the first search, and again whenever it has changed. Threads may share it. */
public final class FileIndex {
    private record Stamp(Path path, @Nullable Object identity, long size, FileTime modified) {}

    private final OpenedSource source;
    private @Nullable List<FramedBlock> blocks;
    private @Nullable Stamp stamp;
    private @Nullable ArchiveIndex opened;
    private @Nullable Path temporary;

    public FileIndex(OpenedSource source) {
        this.source = source;
    }

    /** Has it use an index that lies elsewhere. */
    public synchronized void useTemporary(Path index) {
        temporary = index;
    }

    public synchronized boolean isTemporary() {
        return temporary != null;
    }

    /** Returns null if the file has no index, or is of a kind that can have none. */
    public synchronized @Nullable ArchiveIndex current() {
        Path archive = source.path().orElse(null);
        if (archive == null || source.contents().isEmpty() || source.level().orElse(null) != Level.INDEXED) {
            return null;
        }
        try {
            Path path = temporary == null ? IndexUpkeep.indexOf(archive) : temporary;
            if (!Files.exists(path)) {
                stamp = null;
                opened = null;
                return null;
            }
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            var now = new Stamp(path, file.fileKey(), file.size(), file.lastModifiedTime());
            // An update changes the header last, which may leave the size and the time as they were.
            if (opened == null || !now.equals(stamp) || (opened.isBehind() && isRecent(now.modified))) {
                blocks = blocks == null ? source.blocks() : blocks;
                opened = ArchiveIndex.open(path, blocks, StoredFacts.RULES);
                stamp = now;
            }
            return opened;
        } catch (IOException e) {
            // If the archive is damaged, a scan gives the games before the damage, and then names it.
            return null;
        }
    }

    private static boolean isRecent(FileTime time) {
        return Math.abs(System.currentTimeMillis() - time.toMillis()) < 5000;
    }
}
