package io.plykit.chess.archive.container;

import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.text.Block;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Takes the blocks of one archive into another. Packing the text of a full group of columns would only make that group
 * again, so it is checked and copied. From the first block that is not full on, the text is gathered anew, which merges
 * the small blocks that appends leave. So is a group with an unreadable game, which today's reader may understand.
 */
public final class Repacker {
    /** Adds one block to the new archive, on the thread that writes. */
    private interface Step {
        void run() throws IOException;
    }

    private final BlockSource blocks;
    private final BlockFormat format;
    private final SegmentWriter segment;
    private @Nullable FramedBlock following;
    private boolean copies;

    public Repacker(BlockSource blocks, BlockFormat format, SegmentWriter segment) {
        this.blocks = blocks;
        this.format = format;
        this.segment = segment;
        copies = format.hasColumns();
    }

    public void addAll(int threads) throws IOException {
        following = blocks.next();
        new ReadAhead<>(this::nextJob, new Workers<Step>(threads, format.fullBytes(), format.heapPerThread()))
                .forEach(Step::run);
    }

    private @Nullable Job<Step> nextJob() throws IOException {
        FramedBlock block = following;
        if (block == null) {
            return null;
        }
        following = blocks.next();
        boolean isFull = block.textLength() >= format.fullBytes() || block.games() >= format.fullPieces();
        copies &= isFull && segment.takesCopyOf(block);
        // Only the next block's header tells how many lines this one has.
        if (!copies || following == null) {
            return new Job<>(block.heapBytes(), () -> gather(block));
        }
        long lines = following.linesBefore() - block.linesBefore();
        return new Job<>(block.heapBytes(), () -> copy(block, lines));
    }

    private Step copy(FramedBlock block, long lines) throws IOException {
        Totals counts = Totals.ofPlies(format.batch(block));
        if (counts.get(Totals.UNREADABLE) > 0) {
            return gather(block);
        }
        CodedBlock copy = CodedBlock.copyOf(block, lines);
        return () -> {
            segment.add(copy);
            segment.addCounts(counts.get(Totals.PLIES), 0);
        };
    }

    private Step gather(FramedBlock block) throws IOException {
        Block text = block.decode();
        return () -> segment.add(text, 0, text.pieces());
    }
}
