package io.plykit.chess.spark;

import io.plykit.chess.spark.write.ArchiveWrite;
import io.plykit.chess.spark.write.WrittenRows;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The data source {@code plyz}. A V2 table without a catalog can only be appended to or overwritten, so writes go the way
 * that Spark's own file formats take, which has all four save modes and the commit protocol.
 */
public final class PlyzSource implements TableProvider, CreatableRelationProvider, DataSourceRegister {
    @Override
    public String shortName() {
        return "plyz";
    }

    /** With this, a write asks for no schema, and so its options and its path are not judged as a read's. */
    @Override
    public boolean supportsExternalMetadata() {
        return true;
    }

    @Override
    public StructType inferSchema(CaseInsensitiveStringMap options) {
        return GameTable.schemaOf(options.asCaseSensitiveMap());
    }

    @Override
    public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
        return new GameTable(schema, List.of(partitioning), options);
    }

    @Override
    public BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> options,
            Dataset<Row> games) {
        ArchiveWrite.save(games, mode, CollectionConverters.asJava(options));
        return new WrittenRows(context, games.schema());
    }
}
