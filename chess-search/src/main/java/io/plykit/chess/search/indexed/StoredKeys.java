package io.plykit.chess.search.indexed;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.index.segment.BlockRun;
import io.plykit.chess.index.segment.Segment;
import io.plykit.chess.index.storage.PackedNumbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The {@link DuplicateKeys} of all the games of some archives. Those of games that an index lacks are worked out. */
public final class StoredKeys {
    /** A table of bits has so many for each key, which lets about one other key in sixteen through. */
    private static final int BITS_PER_KEY = 16;

    private static final int MOST_BITS = 1 << 28;

    private record Run(BlockRun blocks, IntUnaryOperator keys) {}

    /** Takes the games of a block that have wanted keys. */
    public interface Receiver {
        void accept(FramedBlock block, BitSet games) throws IOException;
    }

    private final List<Run> runs = new ArrayList<>();
    private long games;

    public StoredKeys(List<ArchiveIndex> indexes) throws IOException {
        for (ArchiveIndex index : indexes) {
            for (ArchiveIndex.Run run : index.runs()) {
                Segment segment = run.segment();
                PackedNumbers stored = segment == null ? null : segment.read(Segment::duplicateKeys);
                runs.add(new Run(run.blocks(), stored == null ? workOut(run.blocks()) : stored::get));
                games += run.blocks().games();
            }
        }
    }

    private static IntUnaryOperator workOut(BlockRun run) throws IOException {
        int[] keys = new int[run.games()];
        for (FramedBlock block : run.blocks()) {
            int[] ofBlock = DuplicateKeys.ofAll(block.format().batch(block));
            System.arraycopy(ofBlock, 0, keys, (int) (block.gamesBefore() - run.gamesBefore()), ofBlock.length);
        }
        return game -> keys[game];
    }

    /** The keys that more than one game has, ascending. */
    public int[] repeated() {
        var once = new KeyBits(games);
        var twice = new KeyBits(games);
        for (Run run : runs) {
            for (int game = 0, end = run.blocks.games(); game < end; game++) {
                int key = run.keys.applyAsInt(game);
                (once.has(key) ? twice : once).add(key);
            }
        }
        IntStream.Builder suspects = IntStream.builder();
        for (Run run : runs) {
            for (int game = 0, end = run.blocks.games(); game < end; game++) {
                int key = run.keys.applyAsInt(game);
                if (twice.has(key)) {
                    suspects.add(key);
                }
            }
        }
        int[] sorted = suspects.build().sorted().toArray();
        return IntStream.range(1, sorted.length)
                .filter(i -> sorted[i] == sorted[i - 1] && (i == 1 || sorted[i] != sorted[i - 2]))
                .map(i -> sorted[i])
                .toArray();
    }

    /** Hands over, block by block and in order, the games that have any of some keys. */
    public void forEachWith(int[] keys, Receiver receiver) throws IOException {
        int[] sorted = keys.clone();
        Arrays.sort(sorted);
        var wanted = new KeyBits(16L * keys.length);
        for (int key : keys) {
            wanted.add(key);
        }
        for (Run run : runs) {
            for (FramedBlock block : run.blocks.blocks()) {
                BitSet found = find(
                        run.keys,
                        (int) (block.gamesBefore() - run.blocks.gamesBefore()),
                        block.games(),
                        wanted,
                        sorted);
                if (!found.isEmpty()) {
                    receiver.accept(block, found);
                }
            }
        }
    }

    private static BitSet find(IntUnaryOperator keys, int first, int count, KeyBits wanted, int[] sorted) {
        var found = new BitSet(0);
        for (int game = 0; game < count; game++) {
            int key = keys.applyAsInt(first + game);
            if (wanted.has(key) && Arrays.binarySearch(sorted, key) >= 0) {
                found.set(game);
            }
        }
        return found;
    }

    /** A set of keys that may seem to hold a few more. */
    private static final class KeyBits {
        private final long[] words;
        private final int mask;

        KeyBits(long keys) {
            long bits = Math.min(Long.highestOneBit(BITS_PER_KEY * keys | Long.SIZE), MOST_BITS);
            words = new long[(int) (bits / Long.SIZE)];
            mask = words.length - 1;
        }

        void add(int key) {
            words[key >>> 6 & mask] |= 1L << key;
        }

        boolean has(int key) {
            return (words[key >>> 6 & mask] >>> key & 1) != 0;
        }
    }
}
