package io.plykit.chess.search.scan;

import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.found.Diagnostics;
import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The matches of one condition in an index, segment by segment. The first scan to need a segment's finds them for all. */
final class SharedMatches {
    private static final int BYTES_PER_SEGMENT = 1000;

    /** A segment's matches, and the notes on them. Nobody changes either. */
    record Found(BitSet games, Diagnostics diagnostics) {}

    interface Finder {
        Found find() throws IOException;
    }

    private static final class Slot {
        private @Nullable Found found;

        synchronized Found get(Finder finder) throws IOException {
            if (found == null) {
                found = finder.find();
            }
            return new Found((BitSet) found.games.clone(), found.diagnostics);
        }
    }

    /** By the number of games before the segment. */
    private final Map<Long, Slot> slots = new ConcurrentHashMap<>();

    private long heapBytes;

    SharedMatches(ArchiveIndex index) {
        for (ArchiveIndex.Run run : index.runs()) {
            heapBytes += BYTES_PER_SEGMENT + run.blocks().games() / Byte.SIZE;
        }
    }

    Found of(ArchiveIndex.Run run, Finder finder) throws IOException {
        return slots.computeIfAbsent(run.blocks().gamesBefore(), first -> new Slot())
                .get(finder);
    }

    /** The most that it can come to. */
    long heapBytes() {
        return heapBytes;
    }
}
