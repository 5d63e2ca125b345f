package io.plykit.chess.archive.container.salvage;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.container.PackingMethod;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.pipeline.Job;
import io.plykit.chess.archive.pipeline.ReadAhead;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.PieceSink;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes every block that a {@link FrameSearch} finds and that decodes, and keeps account of the games between them. */
public final class Salvager {
    /** Games from a first to a last, both included. */
    public record LostGames(long first, long last) {}

    /** What the public {@code Salvage} reports. */
    public record Findings(
            boolean damaged,
            long recoveredGames,
            List<LostGames> losses,
            long lastKnownGame,
            boolean endKnown,
            int archives,
            List<Long> cuts) {}

    /** The block is null if it passed its checksum, and yet does not decode. */
    private record Decoded(@Nullable Block block, long gamesBefore) {}

    private final FrameSearch search;
    private final List<LostGames> losses = new ArrayList<>();
    private long lastGame;
    private long recovered;
    private boolean damaged;

    private Salvager(FrameSearch search) {
        this.search = search;
    }

    /**
     * Gives the sink all that can be recovered.
     *
     * @throws ArchiveException if nothing shows that this is an archive, or it is from a newer version
     */
    public static Findings salvage(InputStream archive, int threads, PieceSink sink) throws IOException {
        try (var search = new FrameSearch(archive)) {
            return new Salvager(search).salvage(threads, sink);
        }
    }

    private Findings salvage(int threads, PieceSink sink) throws IOException {
        try (var blocks = new ReadAhead<>(this::nextJob, Salvager.<Decoded>workersForAnyFormat(threads))) {
            for (Decoded decoded = blocks.next(); decoded != null; decoded = blocks.next()) {
                Block block = decoded.block;
                damaged |= block == null;
                if (block != null) {
                    loseUpTo(decoded.gamesBefore);
                    sink.add(block, 0, block.pieces());
                    recovered += block.games();
                    lastGame = decoded.gamesBefore + block.games();
                }
            }
        }
        if (!search.foundAnArchive()) {
            throw ArchiveFaults.notAnArchive();
        }
        loseUpTo(search.lastKnownGame());
        return new Findings(
                damaged || search.foundDamage(),
                recovered,
                List.copyOf(losses),
                search.lastKnownGame(),
                search.isEndKnown(),
                search.archives(),
                search.cuts());
    }

    /** Joined archives may be of different levels. */
    private static <T> Workers<T> workersForAnyFormat(int threads) {
        int fullBytes = 0;
        long heapPerThread = 0;
        for (PackingMethod method : PackingMethod.values()) {
            BlockFormat format = method.format();
            fullBytes = Math.max(fullBytes, format.fullBytes());
            heapPerThread = Math.max(heapPerThread, format.heapPerThread());
        }
        return new Workers<>(threads, fullBytes, heapPerThread);
    }

    private @Nullable Job<Decoded> nextJob() throws IOException {
        FramedBlock stored = search.next();
        if (stored == null) {
            return null;
        }
        long gamesBefore = search.lastKnownGame() - stored.games();
        return new Job<>(stored.heapBytes(), () -> {
            try {
                return new Decoded(stored.decode(), gamesBefore);
            } catch (ArchiveException e) {
                return new Decoded(null, gamesBefore);
            }
        });
    }

    private void loseUpTo(long game) {
        if (game > lastGame) {
            losses.add(new LostGames(lastGame + 1, game));
        }
    }
}
