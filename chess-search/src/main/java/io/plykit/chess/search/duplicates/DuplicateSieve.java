package io.plykit.chess.search.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.BatchSieve;
import io.plykit.chess.search.found.Matches;
import java.io.IOException;
import java.util.BitSet;

/** Keeps the first copy of each game out of those that are packed, by the rule of {@code find --unique}. */
public final class DuplicateSieve implements BatchSieve<Fingerprints> {
    private final SeenGames seen = new SeenGames();
    private long dropped;

    /** How many of the games that were kept for their annotations the archive had already. */
    private long keptInArchive;

    @Override
    public Fingerprints examine(Batch batch) throws IOException {
        return Fingerprints.of(Matches.ofAll(batch), UTF_8);
    }

    @Override
    public void remember(Fingerprints games) throws IOException {
        for (int game = 0; game < games.size(); game++) {
            games.addTo(seen, game);
        }
        keptInArchive = seen.keptForAnnotations();
    }

    @Override
    public BitSet keep(Fingerprints games) throws IOException {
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
