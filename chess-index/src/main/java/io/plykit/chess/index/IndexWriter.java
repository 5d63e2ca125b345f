package io.plykit.chess.index;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.files.FileAccess;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.index.segment.BlockRun;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.segment.SegmentBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings an index up to date. It keeps every segment whose blocks the archive still has, and makes the others from the
 * archive. A kill at any moment leaves the old index or the new one. The caller keeps other writers out.
 */
public final class IndexWriter {
    /** The file is written anew once the segments that it no longer uses are more than one part in so many. */
    private static final int UNUSED_SHARE = 16;

    private final IndexRules rules;
    private final int threads;
    private final LongConsumer progress;

    /** The listener is told, on the caller's thread, how many more of the archive's bytes are done. */
    public IndexWriter(IndexRules rules, int threads, LongConsumer progress) {
        this.rules = rules;
        this.threads = threads;
        this.progress = progress;
    }

    /**
     * Returns how many games it has indexed.
     *
     * @param earlier the index whose segments are kept where they fit: usually the one at the path itself
     * @param access who may use the file
     * @param checksEveryPage whether to look for damage in the segments that it would keep
     */
    public long update(Path path, Path earlier, List<FramedBlock> blocks, FileAccess access, boolean checksEveryPage)
            throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new FileSystemException(path.toString(), null, "an index must be a regular file");
        }
        ArchiveIndex old = ArchiveIndex.open(earlier, blocks, rules);
        List<ArchiveIndex.Run> runs = merged(old.runs(), checksEveryPage);
        long keptBytes = 0;
        long newGames = 0;
        boolean isCurrent = old.fileEnd() > 0;
        for (ArchiveIndex.Run run : runs) {
            Segment segment = run.segment();
            keptBytes += segment == null ? 0 : old.entry(segment).length();
            newGames += segment == null ? run.blocks().games() : 0;
            isCurrent &= segment != null;
        }
        boolean isLean = old.fileEnd() - keptBytes <= keptBytes / UNUSED_SHARE;
        if (!isLean || !earlier.equals(path) || keptBytes == 0 || (!isCurrent && !Files.isWritable(path))) {
            rewrite(path, runs, access);
        } else if (!isCurrent) {
            try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
                write(file, runs, old);
            }
        }
        access.applyTo(path);
        return newGames;
    }

    /**
     * Joins a run with the one before it while both fit in a segment and the earlier is not twice as large. So n appends
     * leave about log n small segments, and a game is indexed about log n times.
     */
    private static List<ArchiveIndex.Run> merged(List<ArchiveIndex.Run> runs, boolean checksEveryPage)
            throws IOException {
        var merged = new ArrayDeque<ArchiveIndex.Run>();
        for (ArchiveIndex.Run run : runs) {
            Segment segment = run.segment();
            boolean isKept = segment != null && (!checksEveryPage || segment.isSound());
            ArchiveIndex.Run last = isKept ? run : new ArchiveIndex.Run(run.blocks(), null);
            while (!merged.isEmpty() && joins(merged.getLast().blocks(), last.blocks())) {
                last = new ArchiveIndex.Run(merged.removeLast().blocks().joinedWith(last.blocks()), null);
            }
            merged.add(last);
        }
        return List.copyOf(merged);
    }

    private static boolean joins(BlockRun earlier, BlockRun later) {
        return earlier.games() < 2 * later.games() && earlier.games() + later.games() <= Segment.MOST_GAMES;
    }

    private void rewrite(Path path, List<ArchiveIndex.Run> runs, FileAccess access) throws IOException {
        try (var draft = new Draft(path, access)) {
            write(draft.channel(), runs, null);
            draft.replaceTarget(access);
        }
    }

    /** Writes all the segments to a new file, or only the new ones after the end of the old. */
    private void write(FileChannel file, List<ArchiveIndex.Run> runs, @Nullable ArchiveIndex old) throws IOException {
        Iterator<ArchiveIndex.Run> missing =
                runs.stream().filter(run -> run.segment() == null).iterator();
        ReadAhead.Jobs<ByteBuffer> jobs = () -> {
            BlockRun run = missing.hasNext() ? missing.next().blocks() : null;
            return run == null ? null : new Job<>(1, () -> SegmentBuilder.build(run, rules));
        };
        var entries = new ArrayList<IndexFile.Entry>();
        long end = old == null ? IndexFile.HEADER : old.fileEnd();
        try (var built = new ReadAhead<>(jobs, new Workers<>(threads, 1, SegmentBuilder.HEAP))) {
            for (ArchiveIndex.Run run : runs) {
                Segment segment = run.segment();
                if (segment != null && old != null) {
                    entries.add(old.entry(segment));
                } else {
                    ByteBuffer bytes = segment == null ? Objects.requireNonNull(built.next()) : segment.stored();
                    int length = bytes.remaining();
                    entries.add(IndexFile.Entry.of(run.blocks(), length, end));
                    IndexFile.write(file, bytes, end);
                    end += length;
                }
                progress.accept(run.blocks().bytes());
            }
        }
        IndexFile.finish(file, entries, end, rules);
    }
}
