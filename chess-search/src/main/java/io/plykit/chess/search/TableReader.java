package io.plykit.chess.search;

import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.files.OverwrittenException;
import io.plykit.chess.search.files.Snapshot;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.rows.FactReader;
import io.plykit.chess.search.rows.RowCursor;
import io.plykit.chess.search.rows.RowLayout;
import io.plykit.chess.search.scan.FileOrderScan;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.scan.Slice;
import io.plykit.chess.search.table.RowReader;
import io.plykit.chess.search.table.RowSink;
import java.io.IOException;

/** Makes a table's rows as they are asked for. It holds the files as they were at its start, until it is closed. */
final class TableReader implements RowReader {
    private final SearchRunner runner;
    private final Request request;
    private final RowCursor cursor;
    private final Snapshot snapshot;
    private final Scan scan;
    private final FileOrderScan<FactReader.Facts> batches;
    private long unreadableGames;
    private boolean hasEnded;
    private boolean isClosed;

    TableReader(SearchRunner runner, Request request, RowLayout layout, RowSink sink) throws IOException {
        if (request.keep().needsRanking() || layout.has(RowLayout.Option.DISTINCT)) {
            String flag =
                    !request.keep().needsRanking() ? "distinct" : request.keep().order() == null ? "sample" : "sort";
            throw new FilterException(flag, "may have to see all the games first, so it needs writeRows");
        }
        this.runner = runner;
        this.request = request;
        cursor = new RowCursor(layout, sink);
        snapshot = runner.snapshots().current();
        try {
            scan = runner.scanOf(snapshot);
            batches = scan.open(request, Slice.ALL, new FactReader(layout, scan)::read);
        } catch (RuntimeException e) {
            snapshot.close();
            throw e;
        }
    }

    @Override
    public boolean next() throws IOException {
        if (isClosed) {
            throw new IllegalStateException("the reader is closed");
        }
        while (!hasEnded && !cursor.writeNext()) {
            readBatch();
        }
        return !hasEnded;
    }

    private void readBatch() throws IOException {
        try {
            FactReader.Facts facts = batches.next();
            if (facts == null) {
                hasEnded = true;
                scan.notes(request).forEach(runner.listener());
            } else {
                unreadableGames += facts.unreadable();
                cursor.moveTo(facts.games());
            }
        } catch (OverwrittenException e) {
            throw new FileChangedException(e);
        }
    }

    @Override
    public long unreadableGames() {
        return unreadableGames;
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            isClosed = true;
            try (snapshot) {
                batches.close();
            }
        }
    }
}
