package io.plykit.chess.spark.write;

import io.plykit.chess.spark.read.GameTable;
import io.plykit.chess.spark.read.HadoopFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.DataSourceUtils;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.jdk.javaapi.CollectionConverters;

/** Checks a write, and hands it to Spark's own writer of files, with an archive as the format of each part. */
public final class ArchiveWrite {
    private static final String PARTITION_COLUMNS = DataSourceUtils.PARTITIONING_COLUMNS_KEY();

    /** In lower case. A name with a dot is a setting of Hadoop's. */
    private static final Set<String> OPTIONS =
            Set.of("path", "level", "maxrecordsperfile", "partitionoverwritemode", PARTITION_COLUMNS);

    private ArchiveWrite() {}

    /** All that can be found wrong is found before an overwrite deletes anything. */
    public static void save(Dataset<Row> games, SaveMode mode, CaseInsensitiveStringMap options) {
        for (String option : options.keySet()) {
            if (!OPTIONS.contains(option) && !option.contains(".")) {
                throw new IllegalArgumentException(
                        "plyz has no option '" + option + "' for writing; it takes level and maxRecordsPerFile");
            }
        }
        if (!options.containsKey("path")) {
            throw new IllegalArgumentException("plyz needs a folder to write to, as in save(\"packed\")");
        }
        ArchiveFormat.level(options);
        if (mode == SaveMode.Overwrite) {
            requireApart(games.queryExecution().analyzed(), options);
        }
        List<String> partitionColumns = options.containsKey(PARTITION_COLUMNS)
                ? CollectionConverters.asJava(DataSourceUtils.decodePartitioningColumns(options.get(PARTITION_COLUMNS)))
                : List.of();
        var columns = new ArrayList<Column>(List.of(functions.col(columnOfGames(games))));
        partitionColumns.forEach(name -> columns.add(functions.col(name)));
        games.select(columns.toArray(new Column[0]))
                .write()
                .format(ArchiveFormat.class.getName())
                .options(options.asCaseSensitiveMap())
                .partitionBy(partitionColumns.toArray(new String[0]))
                .mode(mode)
                .save();
    }

    private static String columnOfGames(Dataset<Row> games) {
        StructType schema = games.schema();
        List<String> names = List.of(schema.fieldNames());
        if (names.contains("bytes") && isComputed("pgn", games.queryExecution().analyzed())) {
            throw new IllegalArgumentException(
                    "the query changes 'pgn', but 'bytes' would be written; select the one that you mean");
        }
        String name = names.contains("bytes") ? "bytes" : "pgn";
        DataType type = name.equals("bytes") ? DataTypes.BinaryType : DataTypes.StringType;
        if (!names.contains(name) || !schema.apply(name).dataType().equals(type)) {
            throw new IllegalArgumentException(
                    "plyz writes a binary column 'bytes' or a string column 'pgn', but has " + schema.simpleString());
        }
        return name;
    }

    /** Whether a query has this column, and does not simply pass it on from a table that it reads. */
    private static boolean isComputed(String column, LogicalPlan query) {
        List<LogicalPlan> tables = CollectionConverters.asJava(query.collectLeaves());
        return CollectionConverters.asJava(query.output()).stream()
                .filter(attribute -> attribute.name().equals(column))
                .anyMatch(attribute ->
                        tables.stream().noneMatch(table -> table.outputSet().contains(attribute)));
    }

    /** Spark empties a folder before it writes there, and knows only of its own formats that they are read from it. */
    private static void requireApart(LogicalPlan query, CaseInsensitiveStringMap options) {
        try {
            var given = new Path(options.get("path"));
            var system = given.getFileSystem(HadoopFiles.configuration(options));
            Path folder = system.makeQualified(given);
            for (FileStatus file : filesReadBy(query)) {
                for (Path holder = file.getPath(); holder != null; holder = holder.getParent()) {
                    if (holder.equals(folder)) {
                        throw new IllegalArgumentException(
                                "cannot overwrite " + given + ", since " + file.getPath() + " is read from it");
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private static List<FileStatus> filesReadBy(LogicalPlan plan) throws IOException {
        var files = new ArrayList<FileStatus>();
        if (plan instanceof DataSourceV2Relation relation && relation.table() instanceof GameTable table) {
            files.addAll(table.files());
        }
        for (LogicalPlan child : CollectionConverters.asJava(plan.children())) {
            files.addAll(filesReadBy(child));
        }
        for (LogicalPlan subquery : CollectionConverters.asJava(plan.subqueries())) {
            files.addAll(filesReadBy(subquery));
        }
        return files;
    }
}
