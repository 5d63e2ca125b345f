package io.plykit.chess.spark.read;

import io.plykit.chess.search.rows.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** Files of games as a table. Each query lists them anew, so it sees the games that have been appended since. */
public final class GameTable implements SupportsRead {
    private final StructType schema;
    private final CaseInsensitiveStringMap options;

    public GameTable(StructType schema, CaseInsensitiveStringMap options) {
        this.schema = schema;
        this.options = options;
    }

    /** The schema that some options give. A bad option or a missing file is reported here, before any job starts. */
    public static StructType schemaOf(CaseInsensitiveStringMap options) {
        try {
            Configuration hadoop = HadoopFiles.configuration(options);
            var read = new ReadOptions(options, hadoop);
            read.decoding();
            StructType schema = SparkRows.schemaOf(read.table(read.columns(), read.criteria()));
            HadoopFiles.list(HadoopFiles.paths(options), hadoop);
            return schema;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** The files that a query would read now. */
    public List<FileStatus> files() throws IOException {
        return HadoopFiles.list(HadoopFiles.paths(options), HadoopFiles.configuration(options));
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
    public Set<TableCapability> capabilities() {
        return Set.of(TableCapability.BATCH_READ);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap ignored) {
        try {
            Configuration hadoop = HadoopFiles.configuration(options);
            var read = new ReadOptions(options, hadoop);
            Table table = read.table(List.of(schema.fieldNames()), read.criteria());
            requireTypes(SparkRows.schemaOf(table));
            return new GameScanBuilder(HadoopFiles.list(HadoopFiles.paths(options), hadoop), hadoop, read, table);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** A user's own schema may choose the columns, but not their types. */
    private void requireTypes(StructType right) {
        for (StructField field : right.fields()) {
            DataType given = schema.apply(field.name()).dataType();
            if (!given.equals(field.dataType())) {
                throw new IllegalArgumentException("the column '" + field.name() + "' is "
                        + field.dataType().sql() + ", not " + given.sql());
            }
        }
    }
}
