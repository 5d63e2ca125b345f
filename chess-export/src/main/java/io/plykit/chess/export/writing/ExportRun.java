package io.plykit.chess.export.writing;

import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.rows.Column;
import io.plykit.chess.search.rows.Decoding;
import io.plykit.chess.search.rows.FactReader;
import io.plykit.chess.search.rows.Field;
import io.plykit.chess.search.rows.GameRows;
import io.plykit.chess.search.rows.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * One export, in two stages that both run on all cores.
 *
 * <pre>
 * batches ─▶ the facts of each game ─▶ chunks of a set size ─▶ encoded rows ─▶ the file
 *         the search's workers      this thread             encoders         this thread
 * </pre>
 *
 * A batch may give a handful of rows or hundreds of megabytes of them. Cutting the facts anew bounds the memory, and
 * gives Parquet row groups whose size owes nothing to the source's format or the filters.
 */
public final class ExportRun {
    /** The chunks that are being encoded, or wait to be written, take about this share of the heap at most. */
    private static final int SHARES_OF_HEAP = 6;

    private static final long HEAP_PER_ENCODER = 24 << 20;

    private interface Step<T> {
        T run() throws IOException;
    }

    private final Query query;
    private final Decoding decoding;
    private final Table table;
    private final OutputStream out;
    private final TableWriter writer;
    private final Consumer<String> notes;
    private final Workers<TableWriter.Chunk> encoders;

    /** The two stages have their own threads, and share the cores that were asked for. */
    private final Semaphore cores;

    /** The tags that the user named and no game has had so far, which may be slips of typing. */
    private final BitSet tagsWithoutValue = new BitSet();

    private List<GameRows> chunk = new ArrayList<>();
    private long chunkBytes;
    private long chunks;
    private long rows;
    private long unreadable;

    /** Begins the file. The notes are what the user should know, one sentence each. */
    public ExportRun(ExportSettings settings, Query query, OutputStream out, Consumer<String> notes)
            throws IOException {
        this.query = query.check();
        this.out = out;
        this.notes = notes;
        decoding = new Decoding(settings.charset, settings.isLossy);
        table = settings.table(query);
        writer = settings.writer(table, out);
        for (int i = 0; i < settings.columns.size(); i++) {
            tagsWithoutValue.set(i, table.columns().get(i).field() == Field.TAG);
        }
        long heap = Runtime.getRuntime().maxMemory();
        int threads = (int) Math.max(1, Math.min(settings.threads, heap / (2 * HEAP_PER_ENCODER)));
        encoders = new Workers<>(threads, heap / SHARES_OF_HEAP / (2L * threads), HEAP_PER_ENCODER);
        cores = new Semaphore(settings.threads);
    }

    /** Writes the rows of what a scan of these sources finds, completes the file, and returns how many rows it has. */
    public long export(Search search) throws IOException {
        try (encoders) {
            search.forEachRows(query, table, decoding.isLossy(), this::add);
            if (!chunk.isEmpty()) {
                encodeChunk();
            }
            while (!encoders.isIdle()) {
                encoders.take().write();
            }
            List<String> notesOnFile = writer.finish();
            out.flush();
            tellAboutRows();
            notesOnFile.forEach(notes);
            return rows;
        }
    }

    private void add(FactReader.Facts facts) throws IOException {
        unreadable += facts.unreadable();
        for (GameRows game : facts.games()) {
            for (int i = tagsWithoutValue.nextSetBit(0); i >= 0; i = tagsWithoutValue.nextSetBit(i + 1)) {
                tagsWithoutValue.set(i, !game.hasValue(i));
            }
            add(game);
        }
    }

    /** Adds a game's rows to the chunk. Those that do not fit go to the next. */
    private void add(GameRows game) throws IOException {
        long rowBytes = Math.max(1, writer.encodedBytes(game.rowBytes(table)));
        for (int from = 0; from < game.count(); ) {
            long room = writer.chunkBytes(chunks) - chunkBytes;
            int to = (int) Math.min(game.count(), from + room / rowBytes + 1);
            chunk.add(game.slice(from, to));
            chunkBytes += game.heapBytes() + (to - from) * rowBytes;
            if (chunkBytes >= writer.chunkBytes(chunks)) {
                encodeChunk();
            }
            from = to;
        }
        rows += game.count();
    }

    private void encodeChunk() throws IOException {
        List<GameRows> games = chunk;
        encoders.submit(new Job<>(chunkBytes, () -> onACore(() -> writer.encode(games))));
        chunk = new ArrayList<>();
        chunkBytes = 0;
        chunks++;
        while (!encoders.hasRoom()) {
            encoders.take().write();
        }
    }

    private <T> T onACore(Step<T> step) throws IOException {
        cores.acquireUninterruptibly();
        try {
            return step.run();
        } finally {
            cores.release();
        }
    }

    private void tellAboutRows() {
        if (unreadable > 0) {
            notes.accept((unreadable == 1
                            ? "1 game is unreadable, and has "
                            : unreadable + " games are unreadable, and have ")
                    + (table.isPerPly() ? "no rows" : "null where moves are needed")
                    + "; find --unreadable says why");
        }
        if (rows > 0 && !tagsWithoutValue.isEmpty()) {
            List<String> tags = tagsWithoutValue.stream()
                    .mapToObj(table.columns()::get)
                    .map(Column::name)
                    .toList();
            notes.accept("no game has a value for " + String.join(" or ", tags));
        }
    }
}
