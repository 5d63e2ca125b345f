package io.plykit.chess.search.scan;

import io.plykit.chess.archive.source.Split;
import io.plykit.chess.search.found.Diagnostics;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The matches of one file as its index gives them, for a reading that asks for them block by block, in order. */
final class KnownMatches implements Closeable {
    private final IndexReading<?> reading;

    /** The runs so far. Their notes wait here, since a limit may end the search before them. */
    private final List<IndexReading.Selected<?>> passed = new ArrayList<>();

    private IndexReading.@Nullable Selected<?> current;
    private boolean hasEnded;

    KnownMatches(IndexReading<?> reading) {
        this.reading = reading;
    }

    /** The matches of a block, counted from its first game, or null if it has none. */
    @Nullable
    BitSet in(Split split) throws IOException {
        while (!hasEnded && (current == null || endOf(current) <= split.gamesBefore())) {
            current = reading.next();
            hasEnded = current == null;
            if (current != null) {
                passed.add(new IndexReading.Selected<>(current.run(), new BitSet(0), List.of(), current.diagnostics()));
            }
        }
        if (current == null || current.gamesBefore() > split.gamesBefore()) {
            return null;
        }
        int first = (int) (split.gamesBefore() - current.gamesBefore());
        BitSet games = current.games().get(first, first + split.games());
        return games.isEmpty() ? null : games;
    }

    private static long endOf(IndexReading.Selected<?> selected) {
        return selected.gamesBefore() + selected.run().blocks().games();
    }

    /** Adds the notes on the games up to the one with some number. */
    void addNotesTo(Diagnostics diagnostics, long lastGame) throws IOException {
        for (IndexReading.Selected<?> selected : passed) {
            if (endOf(selected) <= lastGame) {
                diagnostics.add(selected.diagnostics());
            } else if (selected.gamesBefore() < lastGame) {
                diagnostics.add(reading.select(selected.run(), (int) (lastGame - selected.gamesBefore()))
                        .diagnostics());
            }
        }
        reading.noteFault();
    }

    @Override
    public void close() throws IOException {
        reading.close();
    }
}
