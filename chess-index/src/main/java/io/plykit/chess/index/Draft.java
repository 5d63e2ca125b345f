package io.plykit.chess.index;

import io.plykit.chess.archive.files.FileAccess;
import io.plykit.chess.archive.files.HiddenFiles;
import io.plykit.chess.archive.files.RemovalAtExit;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/**
 * A hidden file that takes an index's name when it is complete. It is not synced to the disk, as an archive is: whatever
 * a power cut loses of it fails its checks.
 */
final class Draft implements Closeable {
    private final Path target;
    private final Path path;
    private final FileChannel channel;
    private final RemovalAtExit removal;

    Draft(Path target, FileAccess access) throws IOException {
        this.target = target;
        path = HiddenFiles.draftOf(target);
        try {
            HiddenFiles.removeAbandonedDrafts(target);
            var options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            channel = FileChannel.open(path, options, access.atCreation(path));
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(target.toString());
        }
        removal = new RemovalAtExit(path);
    }

    FileChannel channel() {
        return channel;
    }

    void replaceTarget(FileAccess access) throws IOException {
        channel.close();
        access.applyTo(path);
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
        removal.callOff();
    }
}
