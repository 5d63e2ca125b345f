package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.format.EncodedBlock;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.text.Block;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes an archive anew, at its level and as one segment. A block that is not edited is copied without being decoded. An
 * edited block stays one block, unless it is small or has grown large: then its games are gathered with those of its
 * neighbours that are, as when they are packed.
 *
 * @param <T> what an edit reports of one block
 */
public final class Rewriter<T> {
    /** A block's new text, which is the very same object if nothing has changed, and the report on it. */
    public record Edited<T>(Block text, T report) {}

    /** Changes the text of one block, on any thread. */
    public interface BlockEdit<T> {
        Edited<T> apply(Block text) throws IOException;
    }

    /** Its methods are called in file order, on the thread that writes. */
    public interface Editor<T> {
        /** Returns what to do with a block, or null to leave it alone. */
        @Nullable
        BlockEdit<T> editOf(FramedBlock block) throws IOException;

        void take(T report);
    }

    /**
     * What becomes of one block. It has either a code, or text that is still to be gathered.
     *
     * @param replaced the plies and unreadable games of the stored block, unless that is copied
     */
    private record Outcome<T>(
            @Nullable CodedBlock coded,
            @Nullable Block text,
            @Nullable Totals replaced,
            @Nullable T report) {}

    private final String name;
    private final ArchiveFile archive;
    private final BlockFormat format;
    private final Editor<T> editor;
    private final boolean mergesSmallBlocks;
    private final FrameReader blocks;

    private @Nullable FramedBlock following;
    private boolean lastWasSmall;

    private Totals replaced = Totals.NONE;
    private boolean hasCopies;

    public Rewriter(String name, ArchiveFile archive, Editor<T> editor, boolean mergesSmallBlocks) throws IOException {
        this.name = name;
        this.archive = archive;
        this.editor = editor;
        this.mergesSmallBlocks = mergesSmallBlocks;
        format = archive.header.method().format();
        blocks = archive.blocks();
    }

    /** Writes the new archive, and tells a listener of each block how many stored bytes it had. It can be called once. */
    public Contents writeTo(OutputStream out, int threads, LongConsumer progress) throws IOException {
        following = nextBlock();
        try (SegmentWriter segment = SegmentWriter.newArchive(archive.header.method(), out, threads)) {
            var workers = new Workers<Outcome<T>>(threads, format.fullBytes(), 2 * format.heapPerThread());
            new ReadAhead<>(() -> nextJob(progress), workers).forEach(outcome -> add(outcome, segment));
            if (hasCopies) {
                segment.addCounts(leftOf(Totals.PLIES), leftOf(Totals.UNREADABLE));
            }
            return segment.finish();
        }
    }

    /** Makes the edits and takes their reports, but codes and writes nothing. It can be called once. */
    public void preview(int threads, LongConsumer progress) throws IOException {
        ReadAhead.Jobs<T> jobs = () -> {
            for (FramedBlock next; (next = nextBlock()) != null; ) {
                FramedBlock block = next;
                BlockEdit<T> edit = editor.editOf(block);
                progress.accept(block.header().payloadSize());
                if (edit != null) {
                    return new Job<>(block.heapBytes(), () -> edit.apply(block.decode()).report);
                }
            }
            return null;
        };
        new ReadAhead<>(jobs, new Workers<T>(threads, format.fullBytes(), format.heapPerThread()))
                .forEach(editor::take);
    }

    /** The reader that counted a replaced block's games is today's, and may count more than the one that packed them. */
    private long leftOf(int count) {
        return Math.max(archive.last.totals().get(count) - replaced.get(count), 0);
    }

    private @Nullable FramedBlock nextBlock() throws IOException {
        try {
            FramedBlock block = blocks.next();
            return block == null ? null : block.inFile(name);
        } catch (ArchiveException e) {
            throw ArchiveFaults.inFile(name, e);
        }
    }

    private @Nullable Job<Outcome<T>> nextJob(LongConsumer progress) throws IOException {
        FramedBlock block = following;
        if (block == null) {
            return null;
        }
        following = nextBlock();
        long linesAfter = following == null ? archive.last.totals().get(Totals.LINES) : following.linesBefore();
        boolean merges =
                mergesSmallBlocks && isSmall(block) && (lastWasSmall || (following != null && isSmall(following)));
        lastWasSmall = isSmall(block);
        BlockEdit<T> edit = editor.editOf(block);
        long stored = block.header().payloadSize();
        progress.accept(stored);
        return new Job<>(
                edit == null && !merges ? stored : block.heapBytes(),
                () -> rewrite(block, linesAfter - block.linesBefore(), edit, merges));
    }

    private boolean isSmall(FramedBlock block) {
        return format.isSmall(block.textLength(), block.games());
    }

    private Outcome<T> rewrite(FramedBlock block, long lines, @Nullable BlockEdit<T> edit, boolean merges)
            throws IOException {
        if (edit == null && !merges) {
            return new Outcome<>(CodedBlock.copyOf(block, lines), null, null, null);
        }
        Block original = block.decode();
        Edited<T> edited = edit == null ? null : edit.apply(original);
        Block text = edited == null ? original : edited.text;
        T report = edited == null ? null : edited.report;
        if (text == original && !merges) {
            return new Outcome<>(CodedBlock.copyOf(block, lines), null, null, report);
        }
        Totals counts = Totals.ofPlies(format.hasColumns() ? format.batch(block) : new TextBatch(original, 0, 0));
        if (merges || format.isSmall(text.text.length, text.games()) || text.text.length > format.fullBytes() * 3 / 2) {
            return new Outcome<>(null, text, counts, report);
        }
        EncodedBlock encoded = block.format().encodeEdit(block, original, text);
        return new Outcome<>(CodedBlock.of(block.header().method(), text, encoded), null, counts, report);
    }

    private void add(Outcome<T> outcome, SegmentWriter segment) throws IOException {
        if (outcome.report != null) {
            editor.take(outcome.report);
        }
        if (outcome.coded != null) {
            segment.add(outcome.coded);
        } else if (outcome.text != null) {
            segment.add(outcome.text, 0, outcome.text.pieces());
        }
        hasCopies |= outcome.replaced == null;
        replaced = outcome.replaced == null ? replaced : replaced.plus(outcome.replaced);
    }
}
