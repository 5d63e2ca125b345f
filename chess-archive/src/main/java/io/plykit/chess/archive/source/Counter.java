package io.plykit.chess.archive.source;

import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.road.Batch;
import io.plykit.chess.pgn.PgnException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts one source: the games and plies of PGN, or the bytes in the columns of an archive, which has the rest. */
public final class Counter {
    private record Counted(int games, long plies, List<PgnException> faults) {}

    private final SplitSource source;
    private final int threads;
    private final Charset encoding;
    private final Consumer<? super PgnException> listener;
    private final Map<String, Long> columnBytes = new LinkedHashMap<>();
    private long games;
    private long plies;
    private long unreadableGames;

    public Counter(SplitSource source, int threads, Charset encoding, Consumer<? super PgnException> listener) {
        this.source = source;
        this.threads = threads;
        this.encoding = encoding;
        this.listener = listener;
    }

    /** Returns what an archive holds, or null for PGN. */
    public @Nullable Contents count() throws IOException {
        try (Pass pass = source.open(1)) {
            if (pass instanceof ArchivePass archive) {
                return countColumns(archive);
            }
            Splits.of(pass).scan(threads, split -> count(split.read()), this::add);
            return null;
        }
    }

    private Contents countColumns(ArchivePass archive) throws IOException {
        Optional<Contents> known = source.contents();
        if (known.isPresent() && !archive.format().hasColumns()) {
            return known.get();
        }
        for (FramedBlock block = archive.next(); block != null; block = archive.next()) {
            block.format().columnSizes(block).forEach((name, bytes) -> columnBytes.merge(name, bytes, Long::sum));
        }
        return archive.finish();
    }

    private Counted count(Batch batch) throws IOException {
        long batchPlies = 0;
        var faults = new ArrayList<PgnException>();
        for (int game = 0; game < batch.size(); game++) {
            try {
                batchPlies += batch.isReadable(game)
                        ? batch.plies(game)
                        : batch.game(game, encoding).game().plies();
            } catch (PgnException e) {
                faults.add(e);
            }
        }
        return new Counted(batch.size(), batchPlies, faults);
    }

    private boolean add(Counted counted) {
        games += counted.games;
        plies += counted.plies;
        unreadableGames += counted.faults.size();
        counted.faults.forEach(listener);
        return true;
    }

    public long games() {
        return games;
    }

    public long plies() {
        return plies;
    }

    public long unreadableGames() {
        return unreadableGames;
    }

    public Map<String, Long> columnBytes() {
        return columnBytes;
    }
}
