package io.plykit.chess.spark;

import java.util.UUID;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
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
            .config("spark.sql.artifact.isolation.enabled", false)
            .config("spark.sql.ui.explainMode", "simple")
            .config("spark.hadoop.fs.file.impl", LocalFiles.class.getName())
            .config("spark.sql.warehouse.dir", "target/warehouse/" + UUID.randomUUID())
            .getOrCreate();

    /** Hadoop's local files, without the chmod process that it starts for each one where it lacks its native library. */
    public static final class LocalFiles extends LocalFileSystem {
        public LocalFiles() {
            super(new RawLocalFileSystem() {
                @Override
                public void setPermission(Path path, FsPermission permission) {}
            });
        }
    }

    private LocalSpark() {}

    static DataFrameReader plyz() {
        return SESSION.read().format("plyz");
    }
}
