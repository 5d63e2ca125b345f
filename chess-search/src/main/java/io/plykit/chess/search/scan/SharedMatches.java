package io.plykit.chess.search.scan;

import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.found.Diagnostics;
import java.io.IOException;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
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
        private final ReentrantLock lock = new ReentrantLock();
        private @Nullable Found found;

        Found get(Finder finder) throws IOException {
            lock.lock();
            try {
                found = found == null ? finder.find() : found;
                return new Found((BitSet) found.games.clone(), found.diagnostics);
            } finally {
                lock.unlock();
            }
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
        return slotOf(run).get(finder);
    }

    boolean isBeingFound(ArchiveIndex.Run run) {
        return slotOf(run).lock.isLocked();
    }

    private Slot slotOf(ArchiveIndex.Run run) {
        return slots.computeIfAbsent(run.blocks().gamesBefore(), first -> new Slot());
    }

    /** The most that it can come to. */
    long heapBytes() {
        return heapBytes;
    }
}
