package io.plykit.chess.spark.read;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.search.Condition;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.Table;
import io.plykit.chess.search.notes.Note;
import io.plykit.chess.search.table.RowReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** Gives one task the rows of its part of a file. */
final class PartReader implements PartitionReader<InternalRow> {
    /**
     * All that a task needs to know besides its part.
     *
     * @param columns those that the query uses, in its conditions too
     * @param namesForFilters the names of all the query's files, if a filter may refer to them
     */
    record Factory(
            Broadcast<SerializableConfiguration> hadoop,
            ReadOptions options,
            StructType columns,
            List<Filter> conditions,
            List<String> namesForFilters)
            implements PartitionReaderFactory {
        @Override
        public PartitionReader<InternalRow> createReader(InputPartition part) {
            return new PartReader(this, (FilePart) part);
        }
    }

    private final Factory scan;
    private final FilePart part;
    private final Table table;
    private final SparkRows row;
    private @Nullable GameSource source;
    private @Nullable RowReader rows;

    private PartReader(Factory scan, FilePart part) {
        this.scan = scan;
        this.part = part;
        Table ofGames = scan.options.table(Stream.of(scan.columns.fields())
                .filter(field -> !part.folderCells().containsKey(field.name()) && scan.options.isOfGames(field))
                .map(StructField::name)
                .toList());
        table = LossyPgn.isAllowedInThisTask() ? ofGames.withLossyPgn() : ofGames;
        row = new SparkRows(scan.columns, table, part.folderCells());
    }

    @Override
    public boolean next() throws IOException {
        if (rows == null) {
            source = HadoopFiles.open(
                    part.file(), part.length(), scan.hadoop.value().value());
            rows = searchIn(source).rows(query(), table, row);
        }
        return rows.next();
    }

    private Search searchIn(GameSource file) {
        return scan.options
                .searchIn(file)
                .asPartOf(scan.namesForFilters)
                // A search for something rare may give no row for minutes, and Spark only looks between rows.
                .cancelWhen(TaskContext.get()::isInterrupted)
                .withNoteListener(note -> {
                    // Such a file must not pass for one without matches.
                    if (note.kind() == Note.Kind.NO_GAMES) {
                        throw new UncheckedIOException(note.toString(), new IOException(note.toString()));
                    }
                });
    }

    private Query query() {
        Query query = scan.options.query().and(Condition.number(part.firstGame(), part.lastGame()));
        for (Filter filter : scan.conditions) {
            query = PushedFilters.asCondition(filter, table).map(query::and).orElse(query);
        }
        return query;
    }

    @Override
    public InternalRow get() {
        return row.current();
    }

    @Override
    public CustomTaskMetric[] currentMetricsValues() {
        return new CustomTaskMetric[] {new UnreadableGames.OfTask(rows == null ? 0 : rows.unreadableGames())};
    }

    @Override
    public void close() throws IOException {
        try (GameSource opened = source) {
            if (opened != null && rows != null) {
                rows.close();
            }
        }
    }
}
