package io.plykit.chess.archive.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.source.ArchiveReader;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.SourceReader;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnWarning;
import io.plykit.chess.pgn.visitor.GameVisitor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts one source: the games and plies of PGN, or the bytes in the columns of an archive, which has the rest. */
final class Counter {
    /** The counts and faults of one split. Warnings are keyed by the game's number. */
    private record Counted(int games, long plies, List<PgnException> faults, Map<Long, List<PgnWarning>> warnings) {}

    private final OpenedSource source;
    private final int threads;
    private final GameReader.Listener listener;
    private final Map<String, Long> columnBytes = new LinkedHashMap<>();
    private long games;
    private long plies;
    private long unreadableGames;

    Counter(OpenedSource source, int threads, GameReader.Listener listener) {
        this.source = source;
        this.threads = threads;
        this.listener = listener;
    }

    void count() throws IOException {
        try (SourceReader reader = source.open(1)) {
            if (reader instanceof ArchiveReader archive) {
                countColumns(archive);
            } else {
                Splits.of(reader).map(threads, Counter::count).forEach(this::add);
            }
        }
    }

    /** An archive without an index is read to its end even if it has no columns, since that is where its counts are. */
    private void countColumns(ArchiveReader archive) throws IOException {
        if (source.contents().isEmpty() || archive.format().hasColumns()) {
            for (FramedBlock block = archive.next(); block != null; block = archive.next()) {
                block.format().columnSizes(block).forEach((name, bytes) -> columnBytes.merge(name, bytes, Long::sum));
            }
        }
    }

    private static Counted count(Split split) throws IOException {
        Batch batch = split.read();
        var faults = new ArrayList<PgnException>();
        var warnings = new LinkedHashMap<Long, List<PgnWarning>>();
        long plies = 0;
        for (int game = 0; game < batch.size(); game++) {
            var counted = new OneGame();
            if (!batch.visit(game, counted)) {
                faults.add(faultOf(batch, game));
                continue;
            }
            plies += counted.plies;
            if (!counted.warnings.isEmpty()) {
                warnings.put(batch.gamesBefore() + game + 1, counted.warnings);
            }
        }
        return new Counted(batch.size(), plies, faults, warnings);
    }

    private static final class OneGame implements GameVisitor {
        final List<PgnWarning> warnings = new ArrayList<>();
        int plies;
        private int depth;

        @Override
        public void move(int ply, Board before, int move, Board after) {
            plies = depth == 0 ? ply : plies;
        }

        @Override
        public void startVariation() {
            depth++;
        }

        @Override
        public void endVariation() {
            depth--;
        }

        @Override
        public boolean wantsWarnings() {
            return true;
        }

        @Override
        public void warning(PgnWarning warning) {
            warnings.add(warning);
        }
    }

    private static PgnException faultOf(Batch batch, int game) throws IOException {
        try {
            batch.game(game, UTF_8);
        } catch (PgnException e) {
            return e;
        }
        throw new IllegalStateException("game " + (batch.gamesBefore() + game + 1) + " was taken for unreadable");
    }

    private void add(Counted counted) {
        games += counted.games;
        plies += counted.plies;
        unreadableGames += counted.faults.size();
        counted.faults.forEach(listener::unreadable);
        counted.warnings.forEach(listener::warned);
    }

    long games() {
        return games;
    }

    long plies() {
        return plies;
    }

    long unreadableGames() {
        return unreadableGames;
    }

    Map<String, Long> columnBytes() {
        return columnBytes;
    }
}
