package io.plykit.chess.spark.read;

import static java.util.stream.Collectors.partitioningBy;

import io.plykit.chess.search.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownFilters;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Hears from Spark which columns a query needs, and which conditions its rows must meet. */
public final class GameScanBuilder implements SupportsPushDownRequiredColumns, SupportsPushDownFilters {
    private final Configuration hadoop;
    private final ReadOptions options;
    private final StructType ofFolders;
    private final Table ofGames;
    private final List<String> namesForFilters;
    private List<GameFile> files;
    private StructType required;
    private Filter[] pushed = {};

    /** The partition columns are those that a catalog's table has, even while it has no such folder. */
    public GameScanBuilder(
            List<GameFile> files,
            Configuration hadoop,
            ReadOptions options,
            StructType schema,
            List<String> partitionColumns) {
        this.files = files;
        this.hadoop = hadoop;
        this.options = options;
        required = schema;
        namesForFilters =
                options.readsAFile() ? files.stream().map(GameFile::path).toList() : List.of();
        var folders = new FolderColumns(files);
        Map<Boolean, List<StructField>> isOfFolders = Stream.of(schema.fields())
                .collect(partitioningBy(field ->
                        partitionColumns.contains(field.name()) || options.isOfFolders(field.name(), folders)));
        List<StructField> rest = isOfFolders.getOrDefault(false, List.of());
        options.requireColumns(rest);
        ofFolders = DataTypes.createStructType(isOfFolders.get(true));
        ofGames = options.table(rest.stream().map(StructField::name).toList());
    }

    @Override
    public void pruneColumns(StructType columns) {
        required = columns;
    }

    /** A pushed condition only saves reading the files and games that fail it. Spark still tests it on the rest. */
    @Override
    public Filter[] pushFilters(Filter[] filters) {
        for (Filter filter : filters) {
            files = files.stream()
                    .filter(file -> PushedFilters.mayHoldIn(file, filter, ofFolders))
                    .toList();
        }
        pushed = Arrays.stream(filters)
                .filter(filter -> PushedFilters.asCondition(filter, ofGames).isPresent())
                .toArray(Filter[]::new);
        return filters;
    }

    @Override
    public Filter[] pushedFilters() {
        return pushed;
    }

    @Override
    public Scan build() {
        return new GameScan(files, namesForFilters, ofFolders, hadoop, options, required, pushed);
    }
}
