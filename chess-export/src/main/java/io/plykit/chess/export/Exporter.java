package io.plykit.chess.export;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.export.writing.ArrowTableWriter;
import io.plykit.chess.export.writing.CsvTableWriter;
import io.plykit.chess.export.writing.EpdWriter;
import io.plykit.chess.export.writing.JsonLinesWriter;
import io.plykit.chess.export.writing.ParquetTableWriter;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.RowWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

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
    /** Only a fresh copy is changed. */
    private static final class Settings {
        Per per = Per.GAME;

        /** None means the default ones. */
        List<String> columns = List.of();

        @Nullable
        String plyRange;

        boolean atMatch;
        boolean isDistinct;
        boolean isLossy;
        boolean isRaw;

        /** Gives a search the threads, encoding and listener that were asked for here. */
        Function<Search, Search> setUp = search -> search;

        Settings copy() {
            var copy = new Settings();
            copy.per = per;
            copy.columns = columns;
            copy.plyRange = plyRange;
            copy.atMatch = atMatch;
            copy.isDistinct = isDistinct;
            copy.isLossy = isLossy;
            copy.isRaw = isRaw;
            copy.setUp = setUp;
            return copy;
        }
    }

    private final Format format;
    private final Settings settings;

    /** Makes an exporter of a row for each game, or in EPD for each ply, with the default columns. */
    public Exporter(Format format) {
        this(Objects.requireNonNull(format), new Settings());
        settings.per = format == Format.EPD ? Per.PLY : Per.GAME;
    }

    private Exporter(Format format, Settings settings) {
        this.format = format;
        this.settings = settings;
    }

    private Exporter changed(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        return new Exporter(format, copy);
    }

    /** The change is tried at once, so that a bad argument is reported where it was given. */
    private Exporter searching(UnaryOperator<Search> change) {
        Objects.requireNonNull(change.apply(Search.in()));
        return changed(copy -> copy.setUp = copy.setUp.andThen(change));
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

    /** Returns an exporter of only the first row of each position, or of all. */
    public Exporter withDistinctPositions(boolean distinct) {
        return changed(copy -> copy.isDistinct = distinct);
    }

    /**
     * Returns an exporter that decodes tags and comments with this charset. It always writes UTF-8.
     *
     * @throws IllegalArgumentException if it does not write ASCII as ASCII, as PGN needs
     */
    public Exporter withEncoding(Charset charset) {
        return searching(search -> search.withEncoding(charset));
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
        return searching(search -> search.withThreads(threads));
    }

    /** Returns an exporter that hands over the sentences that the command prints on standard error. */
    public Exporter withNotes(Consumer<String> notes) {
        return searching(search -> search.withNotes(notes));
    }

    /**
     * Writes a whole file, and returns how many rows it has.
     *
     * @throws IllegalArgumentException before anything is written, if the settings do not go with each other or with
     *     the query; for an unknown column, the message names the nearest
     * @throws IOException also if a source is damaged, or has text that does not fit the encoding
     */
    public long write(List<GameSource> sources, Query query, OutputStream out) throws IOException {
        return write(Search.in(sources.toArray(GameSource[]::new)), query, out);
    }

    /**
     * Likewise, from a {@link io.plykit.chess.search.GameCollection} or any other search. Its threads, encoding and
     * listener count, unless this exporter was given its own.
     */
    public long write(Search games, Query query, OutputStream out) throws IOException {
        Table table = table(query);
        RowWriter writer = switch (format) {
            case PARQUET -> new ParquetTableWriter(table, out);
            case ARROW -> new ArrowTableWriter(table, out);
            case CSV -> new CsvTableWriter(table, out, settings.isRaw);
            case JSONL -> new JsonLinesWriter(table, out);
            case EPD -> new EpdWriter(table, out);
        };
        long rows = settings.setUp.apply(games).writeRows(query, table, writer);
        out.flush();
        return rows;
    }

    /**
     * Returns the table that it would write.
     *
     * @throws IllegalArgumentException if the settings do not go with each other or with the query
     */
    public Table table(Query query) {
        Table table = settings.per == Per.PLY ? Table.ofPlies() : Table.ofGames();
        if (format == Format.EPD && !settings.columns.isEmpty()) {
            throw new IllegalArgumentException("EPD has the fields sm, ce and c9, so it takes no --columns");
        } else if (format == Format.EPD) {
            table = table.withColumns(settings.per == Per.PLY ? EpdWriter.OF_A_PLY : EpdWriter.OF_A_GAME);
        } else if (!settings.columns.isEmpty()) {
            table = table.withColumns(settings.columns);
        }
        if (settings.columns.contains("bytes") && format != Format.PARQUET && format != Format.ARROW) {
            throw new IllegalArgumentException(
                    "only Parquet and Arrow can hold the column 'bytes'; 'pgn' is the same as text");
        }
        table = settings.plyRange == null ? table : table.withPlyRange(settings.plyRange);
        table = settings.atMatch ? table.withOnlyPlyAtMatch() : table;
        table = settings.isDistinct ? table.withDistinctPositions() : table;
        return (settings.isLossy ? table.withLossyText() : table).check(query);
    }
}
