package io.plykit.chess.search.scan;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.files.SearchedFile;
import io.plykit.chess.search.indexed.StoredKeys;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells which matches may have copies, so that the others need not be compared. It goes by the keys in the files' indexes,
 * which it reads only once there are so many matches that this saves time.
 */
final class PossibleCopies {
    private static final int FEW_MATCHES = 10_000;

    private final Scan scan;
    private long matches;
    private @Nullable IdentityHashMap<FramedBlock, BitSet> byBlock;

    PossibleCopies(Scan scan) {
        this.scan = scan;
    }

    /** Returns null if any of these matches of a block may. */
    @Nullable
    BitSet among(BitSet games, Split split) throws IOException {
        matches += games.cardinality();
        if (byBlock == null && matches > FEW_MATCHES && scan.isIndexed()) {
            var indexes = new ArrayList<ArchiveIndex>();
            for (SearchedFile file : scan.files()) {
                indexes.add(Objects.requireNonNull(scan.indexOf(file)));
            }
            var keys = new StoredKeys(indexes);
            byBlock = new IdentityHashMap<>();
            keys.forEachWith(keys.repeated(), byBlock::put);
        }
        return byBlock == null ? null : byBlock.getOrDefault(((Split.OfBlock) split).block(), new BitSet(0));
    }
}
