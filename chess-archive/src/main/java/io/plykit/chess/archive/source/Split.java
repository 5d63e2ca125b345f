package io.plykit.chess.archive.source;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.text.Block;
import java.io.IOException;

/**
 * A part of a source that one thread reads alone. It knows which games it has before it is read, and can be read as long
 * as its source is open.
 */
public sealed interface Split {
    /** Its games, which decode only what they are asked for. */
    Batch read() throws IOException;

    long gamesBefore();

    long linesBefore();

    int games();

    /** The number of its last game, or of the last game before it if it has none. */
    default long lastGame() {
        return gamesBefore() + games();
    }

    /** About how much memory its text takes. */
    long heapBytes();

    /** All its text, cut into pieces. */
    Block text() throws IOException;

    /** A part of a PGN text. */
    record OfText(Block text, long gamesBefore, long linesBefore) implements Split {
        @Override
        public int games() {
            return text.games();
        }

        @Override
        public long heapBytes() {
            return text.text.length;
        }

        @Override
        public Batch read() {
            return new TextBatch(text, gamesBefore, linesBefore);
        }
    }

    /** A block of an archive. */
    record OfBlock(FramedBlock block) implements Split {
        @Override
        public long gamesBefore() {
            return block.gamesBefore();
        }

        @Override
        public long linesBefore() {
            return block.linesBefore();
        }

        @Override
        public int games() {
            return block.games();
        }

        @Override
        public long heapBytes() {
            return block.heapBytes();
        }

        @Override
        public Block text() throws IOException {
            return block.decode();
        }

        @Override
        public Batch read() throws IOException {
            return block.format().batch(block);
        }
    }
}
