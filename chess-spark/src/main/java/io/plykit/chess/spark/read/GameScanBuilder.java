package io.plykit.chess.spark.read;

import io.plykit.chess.search.rows.Table;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownFilters;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;

/** Hears from Spark which columns a query needs, and which conditions its rows must meet. */
final class GameScanBuilder implements SupportsPushDownRequiredColumns, SupportsPushDownFilters {
    private final List<FileStatus> files;
    private final Configuration hadoop;
    private final ReadOptions options;
    private final Table whole;
    private Table pruned;
    private Filter[] pushed = {};

    GameScanBuilder(List<FileStatus> files, Configuration hadoop, ReadOptions options, Table table) {
        this.files = files;
        this.hadoop = hadoop;
        this.options = options;
        whole = table;
        pruned = table;
    }

    @Override
    public void pruneColumns(StructType required) {
        pruned = whole.withColumns(List.of(required.fieldNames()));
    }

    /** A pushed condition only saves decoding the games that fail it. Spark still tests every condition on the rest. */
    @Override
    public Filter[] pushFilters(Filter[] filters) {
        pushed = Arrays.stream(filters)
                .filter(filter -> TagCondition.of(filter, whole) != null)
                .toArray(Filter[]::new);
        return filters;
    }

    @Override
    public Filter[] pushedFilters() {
        return pushed;
    }

    @Override
    public Scan build() {
        return new GameScan(files, hadoop, options, pruned, pushed);
    }
}
