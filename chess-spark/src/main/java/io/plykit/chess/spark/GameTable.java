package io.plykit.chess.spark;

import io.plykit.chess.spark.read.FolderColumns;
import io.plykit.chess.spark.read.GameFile;
import io.plykit.chess.spark.read.GameScanBuilder;
import io.plykit.chess.spark.read.HadoopFiles;
import io.plykit.chess.spark.read.ReadOptions;
import io.plykit.chess.spark.write.ArchiveWrite;
import io.plykit.chess.spark.write.TableProperties;
import io.plykit.chess.spark.write.TableWrite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.SupportsWrite;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.write.LogicalWriteInfo;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** Files of games as a table. Each query lists them anew, so it sees the games that have been appended since. */
final class GameTable implements SupportsRead, SupportsWrite {
    private final StructType schema;
    private final List<Transform> partitioning;
    private final Map<String, String> properties;
    private final CaseInsensitiveStringMap options;

    /** The properties are those of a catalog's table, or the options of a {@code load}. */
    GameTable(StructType schema, List<Transform> partitioning, Map<String, String> properties) {
        this.schema = schema;
        this.partitioning = partitioning;
        this.properties = properties;
        options = TableProperties.optionsIn(properties);
    }

    /** The schema that some properties give. A bad option or a missing file is reported here, before any job starts. */
    static StructType schemaOf(Map<String, String> properties) {
        try {
            CaseInsensitiveStringMap options = readOptions(properties, Map.of());
            Configuration hadoop = HadoopFiles.configuration(options);
            var read = new ReadOptions(options, hadoop);
            boolean isNewTable = TableProperties.areOfACatalog(properties) && !options.containsKey("path");
            return read.schema(
                    new FolderColumns(isNewTable ? List.of() : HadoopFiles.list(HadoopFiles.paths(options), hadoop)));
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** A table's options for reading, and over them those of one query. */
    private static CaseInsensitiveStringMap readOptions(Map<String, String> properties, Map<String, String> ofQuery) {
        var options = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(TableProperties.optionsIn(properties).asCaseSensitiveMap());
        if (TableProperties.areOfACatalog(properties)) {
            options.keySet().removeIf(ArchiveWrite::isOption);
        }
        for (String fixed : List.of("path", "paths", "columns")) {
            String wanted = new CaseInsensitiveStringMap(ofQuery).get(fixed);
            if (wanted != null && !Objects.equals(wanted, options.get(fixed))) {
                throw new IllegalArgumentException("a query cannot change the option '" + fixed + "' of a table");
            }
        }
        options.putAll(ofQuery);
        return new CaseInsensitiveStringMap(options);
    }

    @Override
    public String name() {
        return "plyz " + options.getOrDefault("path", options.get("paths"));
    }

    /** Spark 4.1 would rather be asked for {@code columns}, which it makes from this. */
    @Override
    @SuppressWarnings("deprecation")
    public StructType schema() {
        return schema;
    }

    @Override
    public Transform[] partitioning() {
        return partitioning.toArray(new Transform[0]);
    }

    @Override
    public Map<String, String> properties() {
        return TableProperties.areOfACatalog(properties) ? properties : Map.of();
    }

    /** Without {@code BATCH_WRITE}, a {@code save} goes to {@link PlyzSource#createRelation}. */
    @Override
    public Set<TableCapability> capabilities() {
        return Set.of(TableCapability.BATCH_READ, TableCapability.V1_BATCH_WRITE, TableCapability.TRUNCATE);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap ofQuery) {
        try {
            CaseInsensitiveStringMap all = readOptions(properties, ofQuery.asCaseSensitiveMap());
            Configuration hadoop = HadoopFiles.configuration(all);
            var read = new ReadOptions(all, hadoop);
            List<GameFile> files = HadoopFiles.list(HadoopFiles.paths(all), hadoop);
            return new GameScanBuilder(files, hadoop, read, schema, TableProperties.columnsOf(partitioning));
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    public WriteBuilder newWriteBuilder(LogicalWriteInfo write) {
        return new TableWrite(
                options,
                TableProperties.columnsOf(partitioning),
                write.options().asCaseSensitiveMap());
    }
}
