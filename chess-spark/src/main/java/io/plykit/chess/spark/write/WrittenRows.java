package io.plykit.chess.spark.write;

import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.types.StructType;

/** The relation that Spark wants back from a write. Nothing is read from it. */
public final class WrittenRows extends BaseRelation {
    private final SQLContext context;
    private final StructType schema;

    public WrittenRows(SQLContext context, StructType schema) {
        this.context = context;
        this.schema = schema;
    }

    @Override
    public SQLContext sqlContext() {
        return context;
    }

    @Override
    public StructType schema() {
        return schema;
    }
}
