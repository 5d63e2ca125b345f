package io.plykit.chess.search.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.source.BatchSieve;
import io.plykit.chess.index.ArchiveIndex;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.indexed.DuplicateKeys;
import io.plykit.chess.search.indexed.StoredFacts;
import io.plykit.chess.search.indexed.StoredKeys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the first copy of each game out of those that are packed, by the rule of {@code find --unique}. */
public final class DuplicateSieve implements BatchSieve<DuplicateSieve.Examined> {
    /** A batch's games, and those in the archive of which the index says that they may be copies. */
    public record Examined(Fingerprints games, List<Fingerprints> inArchive) {}

    private final SeenGames seen = new SeenGames();
    private long dropped;

    /** How many of the games that were kept for their annotations the archive had already. */
    private long keptInArchive;

    /** The keys of the archive's games, if it has an index. */
    private volatile @Nullable StoredKeys keys;

    @Override
    public boolean useIndex(Path index, List<FramedBlock> blocks) throws IOException {
        ArchiveIndex opened = ArchiveIndex.open(index, blocks, StoredFacts.RULES);
        keys = opened.hasSegments() ? new StoredKeys(List.of(opened)) : null;
        return keys != null;
    }

    @Override
    public Examined examine(Batch batch) throws IOException {
        var inArchive = new ArrayList<Fingerprints>();
        StoredKeys stored = keys;
        if (stored != null) {
            stored.forEachWith(DuplicateKeys.ofAll(batch), (block, games) -> {
                var matches = new Matches(block.format().batch(block), new Diagnostics());
                matches.addAll(games);
                inArchive.add(Fingerprints.of(matches, null, UTF_8));
            });
        }
        return new Examined(Fingerprints.of(Matches.ofAll(batch), null, UTF_8), inArchive);
    }

    @Override
    public void remember(Examined examined) throws IOException {
        remember(examined.games);
    }

    private void remember(Fingerprints games) throws IOException {
        long before = seen.keptForAnnotations();
        for (int game = 0; game < games.size(); game++) {
            games.addTo(seen, game);
        }
        keptInArchive += seen.keptForAnnotations() - before;
    }

    @Override
    public BitSet keep(Examined examined) throws IOException {
        for (Fingerprints earlier : examined.inArchive) {
            remember(earlier);
        }
        Fingerprints games = examined.games;
        var kept = new BitSet(games.size());
        for (int game = 0; game < games.size(); game++) {
            kept.set(game, games.addTo(seen, game));
        }
        dropped += games.size() - kept.cardinality();
        return kept;
    }

    public long dropped() {
        return dropped;
    }

    public long keptForAnnotations() {
        return seen.keptForAnnotations() - keptInArchive;
    }
}
