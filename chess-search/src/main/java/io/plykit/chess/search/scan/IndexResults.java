package io.plykit.chess.search.scan;

import io.plykit.chess.search.found.Diagnostics;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The results of a file whose matches are counted, or worked on, without a block being read. */
final class IndexResults<R> implements SplitReading.Results<FileOrderScan.Done<R>> {
    private final IndexReading<R> reading;
    private Iterator<R> rest = Collections.emptyIterator();

    IndexResults(IndexReading<R> reading) {
        this.reading = reading;
    }

    @Override
    public FileOrderScan.@Nullable Done<R> nextResult() throws IOException {
        if (rest.hasNext()) {
            return new FileOrderScan.Done<>(rest.next(), 0, new Diagnostics());
        }
        IndexReading.Selected<R> selected = reading.next();
        if (selected == null) {
            reading.noteFault();
            return null;
        }
        rest = selected.results().iterator();
        R first = rest.hasNext() ? rest.next() : null;
        return new FileOrderScan.Done<>(first, selected.games().cardinality(), selected.diagnostics());
    }

    @Override
    public void close() throws IOException {
        reading.close();
    }
}
