package io.plykit.chess.spark;

import java.util.UUID;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;

/** The one session of all the tests. It lets a task fail once. */
final class LocalSpark {
    static final SparkSession SESSION = SparkSession.builder()
            .master("local[2,2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.codegen.wholeStage", false)
            .config("spark.sql.codegen.factoryMode", "NO_CODEGEN")
            .config("spark.sql.adaptive.enabled", false)
            .config("spark.sql.warehouse.dir", "target/warehouse/" + UUID.randomUUID())
            .getOrCreate();

    private LocalSpark() {}

    static DataFrameReader plyz() {
        return SESSION.read().format("plyz");
    }
}
