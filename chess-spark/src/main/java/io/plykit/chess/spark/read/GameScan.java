package io.plykit.chess.spark.read;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** One query's reading of some files, as the driver plans it. Spark may ask for each part of the plan several times. */
final class GameScan implements Scan, Batch, SupportsReportStatistics {
    /** Rough figures for online games, from which the size of a table is estimated. */
    private static final int PGN_BYTES_PER_GAME = 800;

    private static final int PLIES_PER_GAME = 80;

    private final SparkSession session = SparkSession.active();
    private final List<GameFile> files;
    private final List<String> namesForFilters;
    private final StructType folderColumns;
    private final Configuration hadoop;
    private final ReadOptions options;
    private final StructType schema;
    private final Filter[] conditions;
    private @Nullable List<FilePart> parts;
    private @Nullable PartitionReaderFactory readers;

    GameScan(
            List<GameFile> files,
            List<String> namesForFilters,
            StructType folderColumns,
            Configuration hadoop,
            ReadOptions options,
            StructType schema,
            Filter[] conditions) {
        this.files = files;
        this.namesForFilters = namesForFilters;
        this.folderColumns = folderColumns;
        this.hadoop = hadoop;
        this.options = options;
        this.schema = schema;
        this.conditions = conditions;
    }

    @Override
    public StructType readSchema() {
        return schema;
    }

    @Override
    public String description() {
        return "plyz PushedFilters: " + Arrays.toString(conditions) + ", ReadSchema: " + schema.catalogString();
    }

    @Override
    public Batch toBatch() {
        return this;
    }

    @Override
    public CustomMetric[] supportedCustomMetrics() {
        return new CustomMetric[] {new UnreadableGames()};
    }

    @Override
    public InputPartition[] planInputPartitions() {
        return parts().toArray(new InputPartition[0]);
    }

    private List<FilePart> parts() {
        if (parts == null) {
            int cores = session.sparkContext().defaultParallelism();
            long mostBytes = session.sessionState().conf().filesMaxPartitionBytes();
            parts = FilePart.plan(files, folderColumns, cores, mostBytes, hadoop);
        }
        return parts;
    }

    /** The size of the rows, by which Spark chooses a join. The files are many times smaller, and would mislead it. */
    @Override
    public Statistics estimateStatistics() {
        long pgnBytes = parts().stream().mapToLong(FilePart::pgnBytes).sum();
        long rows = (pgnBytes / PGN_BYTES_PER_GAME + 1) * (options.isPerPly() ? PLIES_PER_GAME : 1);
        long longColumns = Stream.of(schema.fields())
                .filter(field -> field.dataType() instanceof ArrayType
                        || Set.of("movetext", "pgn", "bytes").contains(field.name()))
                .count();
        return new Statistics() {
            @Override
            public OptionalLong sizeInBytes() {
                return OptionalLong.of(rows * (Long.BYTES + schema.defaultSize()) + longColumns * pgnBytes);
            }

            @Override
            public OptionalLong numRows() {
                return OptionalLong.empty();
            }
        };
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        if (readers == null) {
            Broadcast<SerializableConfiguration> shared = JavaSparkContext.fromSparkContext(session.sparkContext())
                    .broadcast(new SerializableConfiguration(hadoop));
            readers = new PartReader.Factory(shared, options, schema, List.of(conditions), namesForFilters);
        }
        return readers;
    }
}
