package io.plykit.chess.spark.write;

import io.plykit.chess.spark.read.FolderColumns;
import io.plykit.chess.spark.read.HadoopFiles;
import io.plykit.chess.spark.read.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.connector.write.SupportsTruncate;
import org.apache.spark.sql.connector.write.V1Write;
import org.apache.spark.sql.connector.write.Write;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.sources.InsertableRelation;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** An insert into a table, or an overwrite of it. It writes the table's folder as {@code save} would. */
public final class TableWrite implements SupportsTruncate, V1Write {
    private final CaseInsensitiveStringMap tableOptions;
    private final List<String> partitionColumns;
    private final Map<String, String> writeOptions;
    private boolean overwrites;

    public TableWrite(
            CaseInsensitiveStringMap tableOptions, List<String> partitionColumns, Map<String, String> writeOptions) {
        this.tableOptions = tableOptions;
        this.partitionColumns = partitionColumns;
        this.writeOptions = writeOptions;
    }

    @Override
    public WriteBuilder truncate() {
        overwrites = true;
        return this;
    }

    @Override
    public Write build() {
        return this;
    }

    @Override
    public InsertableRelation toInsertableRelation() {
        return (rows, unused) -> {
            try {
                insert(rows);
            } catch (IOException e) {
                throw new UncheckedIOException(e.getMessage(), e);
            }
        };
    }

    private void insert(Dataset<Row> rows) throws IOException {
        Configuration hadoop = HadoopFiles.configuration(tableOptions);
        List<String> paths = HadoopFiles.paths(tableOptions);
        var folder = new Path(paths.get(0));
        FileSystem system = folder.getFileSystem(hadoop);
        FileStatus[] matches = system.globStatus(folder);
        boolean isOneFolder = matches == null
                || (matches.length == 1
                        && matches[0].isDirectory()
                        && matches[0].getPath().equals(system.makeQualified(folder)));
        if (paths.size() > 1 || !isOneFolder) {
            throw new IllegalArgumentException("only a table that is one folder can be written, and not " + paths);
        }
        List<String> folderColumns = partitionColumns;
        if (folderColumns.isEmpty() && matches != null) {
            var found = new FolderColumns(HadoopFiles.list(paths, hadoop));
            List<String> names = List.of(rows.columns());
            folderColumns = found.names().stream()
                    .flatMap(name -> names.stream().filter(name::equalsIgnoreCase))
                    .toList();
        }
        ArchiveWrite write = checked(rows, folderColumns, tableOptions, writeOptions);
        if (overwrites) {
            write.overwrite(folder);
        } else {
            write.to(folder, SaveMode.Append);
        }
    }

    /**
     * The write of some rows to a table with these options.
     *
     * @throws IllegalArgumentException if the table would not give the rows back
     */
    static ArchiveWrite checked(
            Dataset<Row> rows,
            List<String> partitionColumns,
            CaseInsensitiveStringMap tableOptions,
            Map<String, String> writeOptions)
            throws IOException {
        var options = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        var forReading = new TreeMap<String, String>();
        tableOptions.asCaseSensitiveMap().forEach((name, value) -> {
            (ArchiveWrite.isOption(name) || name.contains(".") ? options : forReading).put(name, value);
        });
        // Spark repeats a view's options, and the path of saveAsTable, among those of the write.
        writeOptions.forEach((name, value) -> {
            if (!name.equalsIgnoreCase("path") && !value.equals(tableOptions.get(name))) {
                options.put(name, value);
            }
        });
        var write = new ArchiveWrite(rows, partitionColumns, options);
        var read = new ReadOptions(forReading, HadoopFiles.configuration(tableOptions));
        if (!read.showsEachGame()) {
            throw new IllegalArgumentException(
                    "a table with a filter, or with a row per ply, shows only some of its files, and cannot be written");
        }
        read.requireColumns(Stream.of(rows.schema().fields())
                .filter(field -> !partitionColumns.contains(field.name()))
                .toList());
        return write;
    }
}
