package io.plykit.chess.spark.write;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** Reads what a catalog says of a table. */
public final class TableProperties {
    private TableProperties() {}

    /** Whether these are a catalog's properties, and not the options of a {@code load}. */
    public static boolean areOfACatalog(Map<String, String> properties) {
        return properties.containsKey(TableCatalog.PROP_PROVIDER);
    }

    /** A table's path, its {@code OPTIONS}, and how it is written. Its other properties are its users' notes. */
    public static CaseInsensitiveStringMap optionsIn(Map<String, String> properties) {
        if (!areOfACatalog(properties)) {
            return new CaseInsensitiveStringMap(properties);
        }
        var options = new HashMap<String, String>();
        properties.forEach((name, value) -> {
            if (name.equals("path") || ArchiveWrite.isOption(name)) {
                options.put(name, value);
            } else if (name.startsWith(TableCatalog.OPTION_PREFIX)) {
                options.putIfAbsent(name.substring(TableCatalog.OPTION_PREFIX.length()), value);
            }
        });
        return new CaseInsensitiveStringMap(options);
    }

    /** The columns of {@code PARTITIONED BY}. */
    public static List<String> columnsOf(List<Transform> partitioning) {
        for (Transform transform : partitioning) {
            if (!transform.name().equals("identity")) {
                throw new IllegalArgumentException("plyz makes folders of columns, and not of " + transform.describe());
            }
        }
        return partitioning.stream()
                .map(transform -> transform.references()[0].fieldNames()[0])
                .toList();
    }
}
