package io.plykit.chess.archive;

import io.plykit.chess.archive.container.Appender;
import io.plykit.chess.archive.container.ArchiveFile;
import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.PackingMethod;
import io.plykit.chess.archive.container.SegmentWriter;
import io.plykit.chess.archive.files.AppendLock;
import io.plykit.chess.archive.files.FileAccess;
import io.plykit.chess.archive.files.IndexUpkeep;
import io.plykit.chess.archive.files.Links;
import io.plykit.chess.archive.files.compression.Compression;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.source.ArchiveReader;
import io.plykit.chess.archive.source.BatchSieve;
import io.plykit.chess.archive.source.Intake;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One append, under its lock: to the archive that is at a path or, if none is, to a draft that becomes that archive. */
final class Append implements Closeable {
    private final Path path;
    private final List<Path> inputs;
    private final AppendLock lock;
    private int threads = 1;
    private @Nullable Appender appender;
    private @Nullable OutputFile draft;

    /** Waits for the lock. */
    Append(Path path, List<Path> inputs) throws IOException {
        this.path = path;
        this.inputs = inputs;
        OutputFile.requireApart(path, inputs);
        if (Links.descriptor(Links.target(path)).isPresent() || (Files.exists(path) && !Files.isRegularFile(path))) {
            throw new FileSystemException(path.toString(), null, "only a regular file can be appended to");
        }
        lock = AppendLock.acquire(path);
    }

    /** The level counts only for a new archive. A sieve is first shown the games that the archive has. */
    SegmentWriter begin(Level level, int threads, @Nullable GameSieve sieve) throws IOException {
        this.threads = threads;
        if (!Files.exists(path)) {
            if (Compression.ofName(path.toString()) != null) {
                throw new FileSystemException(path.toString(), null, "a compressed file cannot be appended to");
            }
            // The archive is there to be appended to again, even if this week's download is read-only.
            draft = new OutputFile(path, false, FileAccess.of(inputs).writableByOwner());
            return SegmentWriter.newArchive(PackingMethod.current(level), draft.stream(), threads);
        }
        try {
            appender = Appender.open(path, threads);
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(path.toString(), e);
        }
        if (sieve instanceof BatchSieve<?> batches && !usesIndex(batches, appender.archive())) {
            Intake.remember(path.toString(), appender.archive(), batches, threads);
        }
        return appender.segment();
    }

    private boolean usesIndex(BatchSieve<?> sieve, ArchiveFile archive) throws IOException {
        Path index = IndexUpkeep.indexOf(path);
        return archive.contents().method().level() == Level.INDEXED
                && Files.isRegularFile(index)
                && sieve.useIndex(
                        index,
                        ArchiveReader.of(path.toString(), archive.blocks()).rest());
    }

    /** Without a new game, an archive that was there is left as it is. An index beside it is brought up to date. */
    Contents commit(SegmentWriter segment) throws IOException {
        Contents added = commitGames(segment);
        IndexUpkeep.afterChange(path, path, threads);
        return added;
    }

    private Contents commitGames(SegmentWriter segment) throws IOException {
        if (appender != null) {
            return segment.games() == 0 ? segment.nothing() : appender.commit();
        }
        Contents contents = segment.finish();
        try {
            Objects.requireNonNull(draft).commit();
        } catch (FileAlreadyExistsException e) {
            throw new FileSystemException(
                    path.toString(), null, "another program made it during the append, so no game was added");
        }
        return contents;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (appender != null) {
                appender.close();
            } else if (draft != null) {
                draft.close();
            }
        }
    }
}
