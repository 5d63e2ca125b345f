package io.plykit.chess.export.writing;

import io.plykit.chess.search.Table;
import io.plykit.chess.search.table.Column;
import io.plykit.chess.search.table.RowWriter;
import io.plykit.chess.search.table.Rows;
import io.plykit.chess.search.table.ValueType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;

/** Writes Parquet. Each chunk is a row group, which one thread encodes and compresses whole. */
public final class ParquetTableWriter implements RowWriter {
    private static final long FIRST_GROUP_BYTES = 8 << 20;
    private static final long GROUP_GROWTH_BYTES = 2 << 20;
    private static final long LARGEST_GROUP_BYTES = 32 << 20;

    /** About how many times smaller than its text a row is, once it is encoded and compressed. */
    private static final int SHRINKAGE = 6;

    /** The footer's list of pages stays in memory until the end, so pages are long. */
    private static final int MOST_ROWS_IN_PAGE = 1 << 18;

    private final MessageType schema;
    private final ParquetProperties properties;
    private final ParquetFileWriter file;

    public ParquetTableWriter(Table table, OutputStream out) throws IOException {
        schema = ParquetSchema.of(table);
        properties = properties(table);
        file = new ParquetFileWriter(
                new ParquetStream(out),
                schema,
                ParquetFileWriter.Mode.CREATE,
                LARGEST_GROUP_BYTES,
                /* maxPaddingSize= */ 0,
                properties.getColumnIndexTruncateLength(),
                properties.getStatisticsTruncateLength(),
                properties.getPageWriteChecksumEnabled());
        file.start();
    }

    /** Only numbers and dates get their least and greatest value noted, since those of text seldom rule a group out. */
    private static ParquetProperties properties(Table table) {
        ParquetProperties.Builder builder = ParquetProperties.builder()
                .withValuesWriterFactory(new CachingWriters())
                .withPageRowCountLimit(MOST_ROWS_IN_PAGE)
                .withSizeStatisticsEnabled(false);
        for (Column column : table.columns()) {
            String path = column.isList() ? column.name() + ".list.element" : column.name();
            boolean isText = column.type() == ValueType.TEXT || column.type() == ValueType.BYTES;
            builder.withDictionaryEncoding(path, !column.isLongText())
                    .withStatisticsEnabled(path, !isText && !column.isList());
        }
        return builder.build();
    }

    /** Small groups keep all cores busy with a small file. Large ones keep the footer of a large file in bounds. */
    @Override
    public long chunkBytes(long chunksBefore) {
        return Math.min(FIRST_GROUP_BYTES + chunksBefore * GROUP_GROWTH_BYTES, LARGEST_GROUP_BYTES);
    }

    @Override
    public long encodedBytes(long rowBytes) {
        return rowBytes / SHRINKAGE;
    }

    @Override
    public Chunk encode(Rows rows) throws IOException {
        var zstd = new ZstdPages();
        var pages = new ColumnChunkPageWriteStore(
                zstd,
                schema,
                properties.getAllocator(),
                properties.getColumnIndexTruncateLength(),
                properties.getPageWriteChecksumEnabled());
        try (ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages)) {
            var cells = new ParquetCells(schema, columns);
            rows.writeTo(cells);
            columns.flush();
            long count = cells.rows();
            return () -> {
                file.startBlock(count);
                pages.flushToFileWriter(file);
                file.endBlock();
            };
        } finally {
            zstd.release();
        }
    }

    @Override
    public List<String> finish() throws IOException {
        file.end(Map.of());
        return List.of();
    }
}
