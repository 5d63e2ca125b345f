package io.plykit.chess.spark;

import io.plykit.chess.spark.read.GameTable;
import io.plykit.chess.spark.write.ArchiveWrite;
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
        return GameTable.schemaOf(options);
    }

    @Override
    public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
        return new GameTable(schema, new CaseInsensitiveStringMap(options));
    }

    @Override
    public BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> options,
            Dataset<Row> games) {
        ArchiveWrite.save(games, mode, new CaseInsensitiveStringMap(CollectionConverters.asJava(options)));
        return new BaseRelation() {
            @Override
            public SQLContext sqlContext() {
                return context;
            }

            @Override
            public StructType schema() {
                return games.schema();
            }
        };
    }
}
