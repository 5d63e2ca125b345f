package io.plykit.chess.export;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.export.writing.ExportRun;
import io.plykit.chess.export.writing.ExportSettings;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Writes the games that match a query as rows, as {@code plykit export} does. It streams, and what it writes depends
 * neither on the sources' format nor on the number of threads. It is immutable and thread-safe, and closes nothing.
 *
 * <pre>{@code
 * try (GameSource games = GameSource.open(Path.of("games.plyz"));
 *         OutputFile file = OutputFile.create(Path.of("plies.parquet"))) {
 *     new Exporter(Format.PARQUET)
 *             .withRowPer(Per.PLY)
 *             .withColumns("fen", "uci", "Result")
 *             .write(List.of(games), Query.all().with("elo", "2200.."), file.stream());
 *     file.commit();
 * }
 * }</pre>
 */
public final class Exporter {
    private final ExportSettings settings;
    private final Consumer<String> notes;

    /** Makes an exporter of a row for each game, with the default columns. It reads UTF-8, on all cores. */
    public Exporter(Format format) {
        this(new ExportSettings(Objects.requireNonNull(format)), note -> {});
    }

    private Exporter(ExportSettings settings, Consumer<String> notes) {
        this.settings = settings;
        this.notes = notes;
    }

    private Exporter changed(Consumer<ExportSettings> change) {
        ExportSettings copy = settings.copy();
        change.accept(copy);
        return new Exporter(copy, notes);
    }

    /** Returns an exporter of a row for each game, or for each ply. */
    public Exporter withRowPer(Per per) {
        return changed(copy -> copy.per = Objects.requireNonNull(per));
    }

    /** Returns an exporter of these columns, in this order. With none, it writes the default ones. */
    public Exporter withColumns(String... names) {
        return changed(copy -> copy.columns = List.of(names));
    }

    /** Returns an exporter of only the plies in a range such as {@code 10..40}. They count from 0. */
    public Exporter withPlyRange(String range) {
        return changed(copy -> copy.plyRange = Objects.requireNonNull(range));
    }

    /** Returns an exporter of only the ply that was played where the query's position filters first hold, or of all. */
    public Exporter withOnlyPlyAtMatch(boolean only) {
        return changed(copy -> copy.atMatch = only);
    }

    /**
     * Returns an exporter that decodes tags and comments with this charset. It always writes UTF-8.
     *
     * @throws IllegalArgumentException if it does not write ASCII as ASCII, as PGN needs
     */
    public Exporter withEncoding(Charset charset) {
        return changed(copy -> copy.charset = Encodings.requireReadable(charset));
    }

    /** Returns an exporter that writes U+FFFD for a byte that does not fit the encoding, or that stops there. */
    public Exporter withLossyText(boolean lossy) {
        return changed(copy -> copy.isLossy = lossy);
    }

    /** Returns an exporter that leaves CSV cells that a spreadsheet would run as they are, or puts a quote first. */
    public Exporter withRawCells(boolean raw) {
        return changed(copy -> copy.isRaw = raw);
    }

    /**
     * Returns an exporter that works on at most this many cores.
     *
     * @throws IllegalArgumentException if the number is less than 1
     */
    public Exporter withThreads(int threads) {
        return changed(copy -> copy.threads = Workers.requirePositive(threads));
    }

    /** Returns an exporter that hands over the sentences that the command prints on standard error. */
    public Exporter withNotes(Consumer<String> notes) {
        return new Exporter(settings, Objects.requireNonNull(notes));
    }

    /**
     * Writes a whole file, and returns how many rows it has.
     *
     * @throws IllegalArgumentException before anything is written, if the settings do not go with each other or with
     *     the query; for an unknown column, the message names the nearest
     * @throws IOException also if a source is damaged, or has text that does not fit the encoding
     */
    public long write(List<GameSource> sources, Query query, OutputStream out) throws IOException {
        Search search = Search.in(sources.toArray(GameSource[]::new))
                .withThreads(settings.threads)
                .withEncoding(settings.charset)
                .withNotes(notes);
        return new ExportRun(settings, query, out, notes).export(search);
    }
}
