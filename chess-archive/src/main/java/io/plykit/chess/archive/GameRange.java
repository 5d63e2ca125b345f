package io.plykit.chess.archive;

import io.plykit.chess.archive.format.Block;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Games from a first to a last, counted from 1. Text that is no game goes with the game before it, or with game 1, so
 * ranges that follow each other make up the whole file.
 */
record GameRange(long first, long last) {
    /** As the last game: to the end. */
    static final long OPEN = Long.MAX_VALUE;

    GameRange {
        if (first < 1 || last < first) {
            throw new IllegalArgumentException("games count from 1, and the first of a range cannot be after the last");
        }
    }

    static IllegalArgumentException noSuchGame(long number, long games) {
        return new IllegalArgumentException(
                "there is no game " + number + ": the archive has " + games + (games == 1 ? " game" : " games"));
    }

    void requireWithin(long games) {
        if (first > games || (last > games && last != OPEN)) {
            throw noSuchGame(first > games ? first : last, games);
        }
    }

    /** Decodes only the blocks that the range touches, and writes its text. */
    void write(BlockSource all, int threads, OutputStream out) throws IOException {
        var touched = new BlockSource() {
            private boolean passed;

            @Override
            public @Nullable StoredBlock next() throws IOException {
                StoredBlock stored = passed ? null : all.next();
                while (stored != null && first > 1 && stored.header.gamesBefore() + stored.header.games() < first) {
                    stored = all.next();
                }
                passed = stored == null || stored.header.gamesBefore() + stored.header.games() > last;
                return stored;
            }
        };
        try (var blocks = new DecodedBlocks(touched, threads)) {
            for (StoredBlock.Decoded decoded = blocks.next(); decoded != null; decoded = blocks.next()) {
                Block block = decoded.block();
                long before = decoded.header().gamesBefore();
                int from = first == 1 || first <= before ? 0 : block.start(block.pieceOf(first - 1 - before));
                int to = block.start(block.pieceOf(last - before));
                out.write(block.text.array, from, to - from);
            }
        }
        out.flush();
    }
}
