package io.plykit.chess.archive.container;

import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.PieceSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Decodes, ahead and on several threads, the blocks that a range of games touches. Text that is no game goes with the
 * game before it, or with game 1, so ranges that follow each other make up the whole file.
 */
public final class DecodedBlocks implements AutoCloseable {
    /** A block, and which of its pieces are in the range: from the first up to, and without, the end. */
    public record Pieces(Block block, int first, int end) {}

    private final BlockSource source;
    private final long firstGame;
    private final long lastGame;
    private final ReadAhead<Pieces> decoded;
    private boolean pastRange;

    public DecodedBlocks(BlockSource source, BlockFormat format, int threads, long firstGame, long lastGame) {
        this.source = source;
        this.firstGame = firstGame;
        this.lastGame = lastGame;
        decoded = new ReadAhead<>(this::nextJob, new Workers<>(threads, format.fullBytes(), format.heapPerThread()));
    }

    private @Nullable Job<Pieces> nextJob() throws IOException {
        while (!pastRange) {
            FramedBlock stored = source.next();
            pastRange = stored == null || stored.lastGame() > lastGame;
            if (stored != null && (firstGame == 1 || stored.lastGame() >= firstGame)) {
                return new Job<>(stored.heapBytes(), () -> decode(stored));
            }
        }
        return null;
    }

    private Pieces decode(FramedBlock stored) throws IOException {
        Block block = stored.decode();
        long before = stored.gamesBefore();
        int first = firstGame == 1 || firstGame <= before ? 0 : block.pieceOf(firstGame - 1 - before);
        return new Pieces(block, first, block.pieceOf(lastGame - before));
    }

    /** Returns null at the end. A fault is thrown in its turn, after the sound blocks before it. */
    public @Nullable Pieces next() throws IOException {
        return decoded.next();
    }

    public void writeTo(PieceSink sink) throws IOException {
        for (Pieces pieces = next(); pieces != null; pieces = next()) {
            sink.add(pieces.block, pieces.first, pieces.end);
        }
    }

    @Override
    public void close() {
        decoded.close();
    }
}
