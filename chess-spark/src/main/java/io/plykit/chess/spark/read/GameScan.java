package io.plykit.chess.spark.read;

import io.plykit.chess.search.rows.Table;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** One query's reading of some files, as the driver plans it. Spark may ask for each part of the plan several times. */
final class GameScan implements Scan, Batch {
    private final SparkSession session = SparkSession.active();
    private final List<FileStatus> files;
    private final Configuration hadoop;
    private final ReadOptions options;
    private final StructType schema;
    private final Filter[] conditions;
    private InputPartition @Nullable [] parts;
    private @Nullable PartitionReaderFactory readers;

    GameScan(List<FileStatus> files, Configuration hadoop, ReadOptions options, Table table, Filter[] conditions) {
        this.files = files;
        this.hadoop = hadoop;
        this.options = options;
        this.schema = SparkRows.schemaOf(table);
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
        if (parts == null) {
            int cores = session.sparkContext().defaultParallelism();
            long mostBytes = session.sessionState().conf().filesMaxPartitionBytes();
            parts = FilePart.plan(files, cores, mostBytes, hadoop).toArray(new InputPartition[0]);
        }
        return parts;
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        if (readers == null) {
            Broadcast<SerializableConfiguration> shared = JavaSparkContext.fromSparkContext(session.sparkContext())
                    .broadcast(new SerializableConfiguration(hadoop));
            readers = new PartReader.Factory(shared, options, List.of(schema.fieldNames()), List.of(conditions));
        }
        return readers;
    }
}
