package io.plykit.chess.spark.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Enumeration;
import scala.Option;

/** The columns that {@code partitionBy} keeps in the names of folders. As in Spark, their names match in any case. */
public final class FolderColumns {
    /** How a folder's name says null. */
    private static final String NULL = ExternalCatalogUtils.DEFAULT_PARTITION_NAME();

    private final List<String> names = new ArrayList<>();
    private final Map<String, Set<String>> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public FolderColumns(List<GameFile> files) {
        for (GameFile file : files) {
            file.folders().forEach((name, value) -> {
                if (!has(name)) {
                    names.add(name);
                }
                values.computeIfAbsent(name, unused -> new HashSet<>()).add(value);
            });
        }
    }

    /** Outermost first. */
    public List<String> names() {
        return names;
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** The first type that spells all of a column's values as the folders do, so that {@code 007} stays text. */
    DataType typeOf(String name, DataType preferred) {
        return Stream.of(preferred, DataTypes.LongType, DataTypes.DoubleType, DataTypes.DateType)
                .filter(type -> values.getOrDefault(name, Set.of()).stream().allMatch(value -> fits(value, type)))
                .findFirst()
                .orElse(DataTypes.StringType);
    }

    private static boolean fits(String value, DataType type) {
        Expression again = cast(
                cast(Literal.create(value, DataTypes.StringType), type, EvalMode.TRY()),
                DataTypes.StringType,
                EvalMode.TRY());
        return value.equals(NULL) || value.equals(String.valueOf(again.eval(null)));
    }

    /** The cells that a file's folders give to these columns, as Spark holds them. */
    static Map<String, @Nullable Object> cellsOf(GameFile file, StructType columns) {
        var cells = new HashMap<String, @Nullable Object>();
        for (StructField column : columns.fields()) {
            file.folders().forEach((name, value) -> {
                if (name.equalsIgnoreCase(column.name())) {
                    Expression cell =
                            cast(Literal.create(value, DataTypes.StringType), column.dataType(), EvalMode.ANSI());
                    cells.put(column.name(), value.equals(NULL) ? null : cell.eval(null));
                }
            });
        }
        return cells;
    }

    private static Expression cast(Expression value, DataType type, Enumeration.Value mode) {
        return new Cast(value, type, Option.apply(SQLConf.get().sessionLocalTimeZone()), mode);
    }
}
