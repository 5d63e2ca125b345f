package io.plykit.chess.index;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.segment.BlockRun;
import io.plykit.chess.index.segment.Segment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An archive's blocks, cut into runs, each with the segment of the index that is about exactly those blocks, if there is
 * one. Threads may share it. It holds no file open.
 */
public final class ArchiveIndex {
    /** A run of at most {@link Segment#MOST_GAMES} games. Without a segment it must be scanned. */
    public record Run(BlockRun blocks, @Nullable Segment segment) {}

    private final Object identity = new Object();
    private final List<FramedBlock> blocks;
    private final List<Run> runs = new ArrayList<>();
    private final IdentityHashMap<Segment, IndexFile.Entry> entries = new IdentityHashMap<>();
    private @Nullable String fault;
    private long fileEnd;

    private ArchiveIndex(List<FramedBlock> blocks) {
        this.blocks = blocks;
    }

    /** Opens an index for all the blocks of an archive of the indexed level. One that cannot be used gives no segment. */
    public static ArchiveIndex open(Path path, List<FramedBlock> blocks, IndexRules rules) {
        var index = new ArchiveIndex(blocks);
        try {
            var file = new IndexFile(path, rules);
            index.match(file, blocks, rules);
            index.fileEnd = file.end;
        } catch (IOException e) {
            index.fault = e instanceof IndexFile.UnusableException ? e.getMessage() : "cannot be read";
            index.runs.clear();
            index.addUncovered(blocks, IndexFile.version(rules));
        }
        return index;
    }

    private void match(IndexFile file, List<FramedBlock> blocks, IndexRules rules) throws IOException {
        int version = IndexFile.version(rules);
        var byFirstBlock = new HashMap<Long, List<IndexFile.Entry>>();
        for (IndexFile.Entry entry : file.entries) {
            byFirstBlock.putIfAbsent(entry.firstBlock(), new ArrayList<>());
            Objects.requireNonNull(byFirstBlock.get(entry.firstBlock())).add(entry);
        }
        int uncovered = 0;
        for (int at = 0; at < blocks.size(); ) {
            List<IndexFile.Entry> starting = byFirstBlock.getOrDefault(BlockRun.fingerprint(blocks.get(at)), List.of());
            IndexFile.Entry entry = longestFitting(starting, blocks.subList(at, blocks.size()), version);
            if (entry == null) {
                at++;
                continue;
            }
            addUncovered(blocks.subList(uncovered, at), version);
            var run = new BlockRun(blocks.subList(at, at + entry.blocks()), version);
            var segment = new Segment(file.bytes(entry), run, rules);
            runs.add(new Run(run, segment));
            entries.put(segment, entry);
            at += entry.blocks();
            uncovered = at;
        }
        addUncovered(blocks.subList(uncovered, blocks.size()), version);
    }

    /** Several entries start with one block only where the same games were packed more than once. */
    private static IndexFile.@Nullable Entry longestFitting(
            List<IndexFile.Entry> starting, List<FramedBlock> blocks, int version) {
        IndexFile.Entry longest = null;
        for (IndexFile.Entry entry : starting) {
            if (entry.blocks() <= blocks.size() && (longest == null || entry.blocks() > longest.blocks())) {
                var run = new BlockRun(blocks.subList(0, entry.blocks()), version);
                longest =
                        run.fingerprint() == entry.fingerprint() && run.games() <= Segment.MOST_GAMES ? entry : longest;
            }
        }
        return longest;
    }

    private void addUncovered(List<FramedBlock> blocks, int version) {
        for (int first = 0, end = 1; first < blocks.size(); first = end++) {
            long mostGames = blocks.get(first).gamesBefore() + Segment.MOST_GAMES;
            while (end < blocks.size() && blocks.get(end).lastGame() <= mostGames) {
                end++;
            }
            runs.add(new Run(new BlockRun(blocks.subList(first, end), version), null));
        }
    }

    /** Stands for it in the keys of a cache, which must not keep the mapping alive. */
    public Object identity() {
        return identity;
    }

    /** All the archive's blocks, in order. */
    public List<FramedBlock> blocks() {
        return blocks;
    }

    /** The same, in runs. */
    public List<Run> runs() {
        return runs;
    }

    public boolean hasSegments() {
        return fault == null && !entries.isEmpty();
    }

    /** Whether it has no segment for some games. */
    public boolean isBehind() {
        for (Run run : runs) {
            if (run.segment == null && run.blocks.games() > 0) {
                return true;
            }
        }
        return false;
    }

    /** What is known so far to be wrong with the index, in words that go on from its name; or null. */
    public @Nullable String fault() {
        if (fault != null) {
            return fault;
        }
        long uncovered = 0;
        for (Run run : runs) {
            if (run.segment == null) {
                uncovered += run.blocks.games();
            } else if (run.segment.isDamaged()) {
                return "is damaged";
            }
        }
        if (uncovered == 0) {
            return null;
        }
        return entries.isEmpty() ? "is out of date" : "lacks " + uncovered + (uncovered == 1 ? " game" : " games");
    }

    IndexFile.Entry entry(Segment segment) {
        return Objects.requireNonNull(entries.get(segment));
    }

    /** Where the file's directory ends, or 0 if the file cannot be used. */
    long fileEnd() {
        return fileEnd;
    }
}
