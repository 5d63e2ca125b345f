package io.plykit.chess.export.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.export.Format;
import io.plykit.chess.export.Per;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.rows.Field;
import io.plykit.chess.search.rows.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to write, as the command line and {@link io.plykit.chess.export.Exporter} both say it. */
public final class ExportSettings {
    public final Format format;
    public Per per;

    /** None means the default ones. */
    public List<String> columns = List.of();

    public @Nullable String plyRange;
    public boolean atMatch;
    public Charset charset = UTF_8;
    public boolean isLossy;
    public boolean isRaw;
    public int threads = Runtime.getRuntime().availableProcessors();

    public ExportSettings(Format format) {
        this.format = format;
        per = format == Format.EPD ? Per.PLY : Per.GAME;
    }

    public ExportSettings copy() {
        var copy = new ExportSettings(format);
        copy.per = per;
        copy.columns = columns;
        copy.plyRange = plyRange;
        copy.atMatch = atMatch;
        copy.charset = charset;
        copy.isLossy = isLossy;
        copy.isRaw = isRaw;
        copy.threads = threads;
        return copy;
    }

    /**
     * The rows and columns that these settings give.
     *
     * @throws IllegalArgumentException if they do not go with each other, or with the filters
     */
    public Table table(Query query) {
        boolean perPly = per == Per.PLY;
        if (format == Format.EPD && !columns.isEmpty()) {
            throw new IllegalArgumentException("EPD has the fields sm, ce and c9, so it takes no --columns");
        }
        List<String> usual =
                format != Format.EPD ? Table.defaultColumns(perPly) : perPly ? EpdWriter.OF_A_PLY : EpdWriter.OF_A_GAME;
        Table table = Table.of(perPly, columns.isEmpty() ? usual : columns);
        if (table.has(Field.BYTES) && format != Format.PARQUET && format != Format.ARROW) {
            throw new IllegalArgumentException(
                    "only Parquet and Arrow can hold the column 'bytes'; 'pgn' is the same as text");
        }
        table = plyRange == null ? table : table.withPlyRange(plyRange);
        return atMatch ? table.atMatch(query.givesPlies()) : table;
    }

    TableWriter writer(Table table, OutputStream out) throws IOException {
        return switch (format) {
            case PARQUET -> new ParquetTableWriter(table, out);
            case ARROW -> new ArrowTableWriter(table, out);
            case EPD -> new EpdWriter(table, out);
            case CSV -> new CsvTableWriter(table, out, isRaw);
            case JSONL -> new JsonLinesWriter(table, out);
        };
    }
}
