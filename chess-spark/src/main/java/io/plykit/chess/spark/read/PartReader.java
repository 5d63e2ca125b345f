package io.plykit.chess.spark.read;

import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.found.Diagnostics;
import io.plykit.chess.search.found.FileName;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.plan.Plan;
import io.plykit.chess.search.plan.Planner;
import io.plykit.chess.search.rows.Decoding;
import io.plykit.chess.search.rows.FactReader;
import io.plykit.chess.search.rows.RowCursor;
import io.plykit.chess.search.rows.Table;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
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

/** Gives one task the rows of its part of a file, batch by batch. */
final class PartReader implements PartitionReader<InternalRow> {
    /** All that a task needs to know besides its part. The columns include those that the conditions test. */
    record Factory(
            Broadcast<SerializableConfiguration> hadoop,
            ReadOptions options,
            StructType columns,
            List<Filter> conditions)
            implements PartitionReaderFactory {
        @Override
        public PartitionReader<InternalRow> createReader(InputPartition part) {
            return new PartReader(this, (FilePart) part);
        }
    }

    private final Factory query;
    private final FilePart part;
    private final Decoding decoding;
    private final Plan selector;
    private final Table table;
    private final List<TagCondition> conditions;
    private final SparkRows row;
    private final RowCursor cursor;
    private final Diagnostics notes = new Diagnostics();
    private @Nullable OpenedSource source;
    private @Nullable Splits splits;
    private boolean hasText;
    private boolean hasGames;
    private long unreadable;

    private PartReader(Factory query, FilePart part) {
        this.query = query;
        this.part = part;
        Request criteria = query.options.criteria();
        decoding = query.options.decoding();
        selector = Planner.plan(criteria.condition(), decoding.charset());
        table = query.options.table(
                Stream.of(query.columns.fields())
                        .filter(field ->
                                !part.folderCells().containsKey(field.name()) && query.options.isOfGames(field))
                        .map(StructField::name)
                        .toList(),
                criteria);
        conditions = query.conditions.stream()
                .map(filter -> TagCondition.of(filter, table))
                .filter(Objects::nonNull)
                .toList();
        row = new SparkRows(query.columns, table, part.folderCells());
        cursor = new RowCursor(table, row);
    }

    @Override
    public boolean next() throws IOException {
        while (!cursor.writeNext()) {
            if (!readBatch()) {
                return false;
            }
        }
        return true;
    }

    private boolean readBatch() throws IOException {
        // A search for something rare may give no row for minutes, and Spark only looks between rows.
        TaskContext.get().killTaskIfInterrupted();
        if (source == null || splits == null) {
            source = HadoopFiles.open(
                    part.file(), part.length(), query.hadoop.value().value());
            splits = part.splitsOf(source);
        }
        Split split = splits.next();
        if (split == null) {
            // Such a file must not pass for one without matches.
            if (hasText && !hasGames) {
                throw new IOException(part.file() + ": no games found; plykit reads PGN and its own archives");
            }
            return false;
        }
        hasText = true;
        hasGames |= split.games() > 0;
        if (selector.mayMatch(part.file(), split.gamesBefore() + 1, split.gamesBefore() + split.games())) {
            Matches matches =
                    selector.select(split.read(), split.games(), notes.forBatchOf(new FileName(0, part.file())));
            for (TagCondition condition : conditions) {
                matches = condition.keep(matches, decoding);
            }
            if (matches.size() > 0) {
                FactReader.Facts facts = new FactReader(table, decoding, List.of(source))
                        .withLossyPgn(LossyPgn.isAllowedInThisTask())
                        .read(matches);
                unreadable += facts.unreadable();
                cursor.moveTo(facts.games());
            }
        }
        return true;
    }

    @Override
    public InternalRow get() {
        return row.current();
    }

    @Override
    public CustomTaskMetric[] currentMetricsValues() {
        return new CustomTaskMetric[] {new UnreadableGames.OfTask(unreadable)};
    }

    @Override
    public void close() throws IOException {
        try (OpenedSource opened = source) {
            if (opened != null && splits != null) {
                splits.close();
            }
        }
    }
}
