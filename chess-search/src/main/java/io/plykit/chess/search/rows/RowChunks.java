package io.plykit.chess.search.rows;

import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.search.table.RowSink;
import io.plykit.chess.search.table.RowWriter;
import io.plykit.chess.search.table.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * Cuts games' rows into chunks of a set size, has workers encode them, and writes them in order. A batch may give a
 * handful of rows or hundreds of megabytes of them. Cutting them anew bounds the memory, and gives Parquet row groups
 * whose size owes nothing to the source's format or the filters.
 */
final class RowChunks implements AutoCloseable {
    /** The chunks that are being encoded, or wait to be written, take about this share of the heap at most. */
    private static final int SHARES_OF_HEAP = 6;

    private static final long HEAP_PER_ENCODER = 24 << 20;

    private record Chunk(RowLayout layout, List<GameRows> games) implements Rows {
        @Override
        public int count() {
            return games.stream().mapToInt(GameRows::count).sum();
        }

        @Override
        public void writeTo(RowSink sink) throws IOException {
            new RowCursor(layout, sink).writeAll(games);
        }
    }

    private final RowLayout layout;
    private final RowWriter writer;
    private final Semaphore cores;
    private final Workers<RowWriter.Chunk> encoders;
    private List<GameRows> games = new ArrayList<>();
    private long bytes;
    private long chunks;
    private long rows;

    /** An encoder takes one of the cores while it works. */
    RowChunks(RowLayout layout, RowWriter writer, Semaphore cores) {
        this.layout = layout;
        this.writer = writer;
        this.cores = cores;
        long heap = Runtime.getRuntime().maxMemory();
        int threads = (int) Math.max(1, Math.min(cores.availablePermits(), heap / (2 * HEAP_PER_ENCODER)));
        encoders = new Workers<>(threads, heap / SHARES_OF_HEAP / (2L * threads), HEAP_PER_ENCODER);
    }

    /** Adds a game's rows to the chunk. Those that do not fit go to the next. */
    void add(GameRows game) throws IOException {
        long rowBytes = Math.max(1, writer.encodedBytes(game.rowBytes(layout)));
        for (int from = 0; from < game.count(); ) {
            long room = writer.chunkBytes(chunks) - bytes;
            int to = (int) Math.min(game.count(), from + room / rowBytes + 1);
            games.add(game.slice(from, to));
            bytes += game.heapBytes() + (to - from) * rowBytes;
            if (bytes >= writer.chunkBytes(chunks)) {
                encodeChunk();
            }
            from = to;
        }
        rows += game.count();
    }

    private void encodeChunk() throws IOException {
        var chunk = new Chunk(layout, games);
        encoders.submit(new Job<>(bytes, () -> {
            cores.acquireUninterruptibly();
            try {
                return writer.encode(chunk);
            } finally {
                cores.release();
            }
        }));
        games = new ArrayList<>();
        bytes = 0;
        chunks++;
        while (!encoders.hasRoom()) {
            encoders.take().write();
        }
    }

    /** Writes all that is left, and returns how many rows there were. */
    long finish() throws IOException {
        if (!games.isEmpty()) {
            encodeChunk();
        }
        while (!encoders.isIdle()) {
            encoders.take().write();
        }
        return rows;
    }

    @Override
    public void close() {
        encoders.close();
    }
}
