package io.plykit.chess.archive.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** A file that is opened for each read and closed again, so that a process can have any number of them. */
public final class OnDemandFile implements PositionedBytes {
    private final Path path;
    private final BasicFileAttributes atFirst;

    public OnDemandFile(Path path, BasicFileAttributes atFirst) {
        this.path = path;
        this.atFirst = atFirst;
    }

    @Override
    public long size() {
        return atFirst.size();
    }

    @Override
    public int read(long position, byte[] into, int offset, int length) throws IOException {
        try (FileBytes file = FileBytes.open(path)) {
            int count = file.read(position, into, offset, length);
            BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
            if (!Objects.equals(now.fileKey(), atFirst.fileKey())
                    || !now.lastModifiedTime().equals(atFirst.lastModifiedTime())
                    || now.size() != atFirst.size()) {
                throw new FileSystemException(path.toString(), null, "it changed while it was being read");
            }
            return count;
        }
    }
}
