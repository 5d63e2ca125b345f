package io.plykit.chess.archive.format;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * How a level turns a block into its payload and back. This is all that the rest of the module knows of a format:
 * frames, the index, appending and salvage are the same for each. Many threads use one format at once.
 */
public interface BlockFormat {
    /** A payload is this many streams, one after the other. A summary counts each as one of the archive's parts. */
    int STREAMS = 6;

    /** As {@link #fullMoves} or {@link #fullPieces}: no number of them fills a block. */
    int UNLIMITED = Integer.MAX_VALUE;

    /** A block takes no more pieces once it has this many bytes of text. */
    int fullBytes();

    /**
     * A block takes no more pieces once it has this many moves. A piece counts as at least 16, so this bounds
     * the pieces too. If the number is unlimited, moves are not counted.
     */
    int fullMoves();

    /** A block has at most this many pieces. */
    default int fullPieces() {
        return UNLIMITED;
    }

    /** No block has more text, so one that claims more is damaged. */
    default int longestText() {
        return fullBytes() + Splitter.LONGEST_PIECE;
    }

    /** No block has a longer payload, so one that claims more is never read into memory. */
    default int longestPayload() {
        return 2 * longestText();
    }

    /** The heap that a thread needs for coding ordinary blocks, with those that wait for it. */
    long heapPerThread();

    /** Codes a block, and checks that the code gives it back. */
    EncodedBlock encode(Block block) throws IOException;

    /** Codes the edited text of a stored block. A format may reuse the parts that have not changed. */
    default EncodedBlock encodeEdit(StoredBlock stored, Block original, Block edited) throws IOException {
        return encode(edited);
    }

    /** Whether a block is so far from full that it is worth merging with others like it. */
    boolean isSmall(int textLength, int games);

    /**
     * Decodes a block that says it has this many bytes of text.
     *
     * @throws IllegalArgumentException if the streams are not those of such a block
     */
    Block decode(List<byte[]> streams, int length);

    /** A block's games. A format that can check a part of its payload alone reads only the parts that are asked for. */
    default Batch batch(StoredBlock block) throws IOException {
        return new TextBatch(block.decode(), block.gamesBefore(), block.linesBefore());
    }

    /** Whether the format stores games by column, and so has {@link #columnSizes}. */
    default boolean hasColumns() {
        return false;
    }

    /** The bytes that a block spends on each of its columns, by name. */
    default Map<String, Long> columnSizes(StoredBlock block) throws IOException {
        return Map.of();
    }
}
