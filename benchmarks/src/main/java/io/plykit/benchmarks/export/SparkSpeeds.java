package io.plykit.benchmarks.export;

import static io.plykit.benchmarks.export.Python.figure;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The Spark data source on one core, warm: a count beside Spark's own on Parquet, and packing beside {@code pack}. */
public final class SparkSpeeds {
    private SparkSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Python.interpreter();
        try (var bench = new Bench(args)) {
            bench.run("cd \"$1\" && mvn -B -q -Dquick -Dmaven.test.skip -pl chess-spark -am package", Bench.ROOT);
            bench.join("all.pgn", 1, ".*");
            bench.run("plykit pack all.pgn -o all.plyz --level indexed");
            bench.run("plykit export all.pgn --lossy -o all.parquet");
            bench.join("dump.pgn", 1, "online-(0[12]|clocks-.*)");
            Map<String, Double> spark = Python.figures(bench, "spark_speeds.py", Bench.ROOT);

            double indexed = figure(spark, "count-plyz");
            double parquet = figure(spark, "count-parquet");
            Bench.row("on Spark | plyz | rival | ratio");
            Bench.row("--- | ---: | ---: | ---:");
            Bench.row(
                    "a count by `ECO` of %,.0f games, `indexed` | %.0f ms | Parquet, %.0f ms | %.2f of its time",
                    figure(spark, "games"), 1000 * indexed, 1000 * parquet, indexed / parquet);
            double megabytes = bench.size("dump.pgn") / 1e6;
            for (String level : List.of("fast", "indexed")) {
                double pack = bench.seconds("plykit pack dump.pgn -f -o dump.plyz -T 1 --level $1", level);
                double onSpark = figure(spark, "pack-" + level);
                Bench.row(
                        "packing %.0f MB, `%s` | %.1f MB/s | `pack -T 1`, %.1f MB/s | %.2f of its rate",
                        megabytes, level, megabytes / onSpark, megabytes / pack, pack / onSpark);
            }
        }
    }
}
