package io.plykit.chess.spark.write;

import io.plykit.chess.spark.read.HadoopFiles;
import io.plykit.chess.spark.read.LossyPgn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.execution.datasources.DataSourceUtils;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.jdk.javaapi.CollectionConverters;

/** Checks a write, and hands it to Spark's own writer of files, with an archive as the format of each part. */
public final class ArchiveWrite {
    private static final String PARTITION_COLUMNS = DataSourceUtils.PARTITIONING_COLUMNS_KEY();
    private static final String OVERWRITE_MODE = "partitionoverwritemode";

    /** In lower case. A name with a dot is a setting of Hadoop's. */
    private static final Set<String> OPTIONS = Set.of("level", "maxrecordsperfile", OVERWRITE_MODE);

    private final Dataset<Row> games;
    private final List<String> partitionColumns;
    private final CaseInsensitiveStringMap options;
    private final boolean hasBytes;

    /** @throws IllegalArgumentException if an option is wrong, or no column has the games */
    ArchiveWrite(Dataset<Row> rows, List<String> partitionColumns, Map<String, String> options) {
        this.partitionColumns = partitionColumns;
        this.options = new CaseInsensitiveStringMap(options);
        for (String option : this.options.keySet()) {
            if (!isOption(option) && !option.contains(".")) {
                throw new IllegalArgumentException(
                        "plyz has no option '" + option + "' for writing; it takes level and maxRecordsPerFile");
            }
        }
        ArchiveFormat.level(this.options);
        StructType schema = rows.schema();
        hasBytes = field("bytes", schema).isPresent();
        if (!hasBytes && field("pgn", schema).isEmpty()) {
            throw noColumnOfGames(schema);
        }
        var columns = new ArrayList<>(
                List.of(column("bytes", DataTypes.BinaryType, schema), column("pgn", DataTypes.StringType, schema)));
        partitionColumns.forEach(name -> columns.add(functions.col(name)));
        games = rows.select(columns.toArray(new Column[0]));
    }

    /** Whether this option is one of those that only a write takes. */
    public static boolean isOption(String name) {
        return OPTIONS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Does a {@code save}, whose options also hold its path and the columns of {@code partitionBy}. */
    public static void save(Dataset<Row> rows, SaveMode mode, Map<String, String> given) {
        var options = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        options.putAll(given);
        String folder = options.remove("path");
        if (folder == null) {
            throw new IllegalArgumentException("plyz needs a folder to write to, as in save(\"packed\")");
        }
        String encoded = options.remove(PARTITION_COLUMNS);
        List<String> partitionColumns = encoded == null
                ? List.of()
                : CollectionConverters.asJava(DataSourceUtils.decodePartitioningColumns(encoded));
        var write = new ArchiveWrite(rows, partitionColumns, options);
        if (mode == SaveMode.Overwrite && !write.replacesOnlyItsPartitions()) {
            write.overwrite(new Path(folder));
        } else {
            write.to(new Path(folder), mode);
        }
    }

    /** One of the two columns that hold a game. If the rows lack it, it is null. */
    private static Column column(String name, DataType type, StructType schema) {
        Optional<StructField> field = field(name, schema);
        if (field.isPresent() && !field.get().dataType().equals(type)) {
            throw noColumnOfGames(schema);
        }
        return field.map(found -> functions.col(found.name()))
                .orElseGet(() -> functions.lit(null).cast(type).as(name));
    }

    private static Optional<StructField> field(String name, StructType schema) {
        return Stream.of(schema.fields())
                .filter(field -> field.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static IllegalArgumentException noColumnOfGames(StructType schema) {
        return new IllegalArgumentException(
                "plyz writes a binary column 'bytes' or a string column 'pgn', but has " + schema.simpleString());
    }

    /** In Spark's dynamic mode, its own writer removes old partitions only after the new ones are committed. */
    private boolean replacesOnlyItsPartitions() {
        String usual = games.sparkSession().conf().get("spark.sql.sources.partitionOverwriteMode");
        return !partitionColumns.isEmpty()
                && options.getOrDefault(OVERWRITE_MODE, usual).equalsIgnoreCase("dynamic");
    }

    void overwrite(Path folder) {
        try {
            FileSystem system = systemOf(folder);
            if (!system.exists(folder)) {
                to(folder, SaveMode.Append);
                return;
            }
            boolean isFolder = system.getFileStatus(folder).isDirectory();
            stageIn(isFolder ? folder : system.makeQualified(folder).getParent())
                    .replace(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    StagedParts stageIn(Path parent) throws IOException {
        return StagedParts.write(systemOf(parent), parent, staging -> to(staging, SaveMode.ErrorIfExists));
    }

    /** A job that fails leaves no empty folder, which would make the next {@code save} fail too. */
    void to(Path folder, SaveMode mode) {
        try {
            FileSystem system = systemOf(folder);
            boolean isNew = !system.exists(folder);
            try {
                runJob(folder, mode);
            } finally {
                if (isNew && system.exists(folder) && system.listStatus(folder).length == 0) {
                    system.delete(folder, false);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private void runJob(Path folder, SaveMode mode) {
        try {
            LossyPgn.allowDuring(
                    games.sparkSession(),
                    hasBytes,
                    () -> games.write()
                            .format(ArchiveFormat.class.getName())
                            .options(options.asCaseSensitiveMap())
                            .partitionBy(partitionColumns.toArray(new String[0]))
                            .mode(mode)
                            .save(folder.toString()));
        } catch (Exception e) {
            // Scala throws Spark's checked exception unannounced, and its message does not say why a task failed.
            if (e instanceof SparkException && e.getCause() instanceof ColumnComparison.Mismatch mismatch) {
                throw mismatch;
            }
            throw e;
        }
    }

    private FileSystem systemOf(Path path) throws IOException {
        return path.getFileSystem(HadoopFiles.configuration(options));
    }
}
