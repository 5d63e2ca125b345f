package io.plykit.benchmarks.export;

import static io.plykit.benchmarks.export.Python.figure;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The Spark data source on one core, warm: a count beside Spark's own on Parquet, and packing beside {@code pack}. */
public final class SparkSpeeds {
    /** With fewer games, a count's time is mostly that of starting a job, which is the same for any format. */
    private static final int COPIES = 16;

    private SparkSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Python.interpreter();
        try (var bench = new Bench(args)) {
            bench.run("cd \"$1\" && mvn -B -q -Dquick -Dmaven.test.skip -pl chess-spark -am package", Bench.ROOT);
            bench.join("games.pgn", 1, ExportSpeeds.TRAINING_FILES);
            bench.run("plykit pack games.pgn -o games.plyz --level indexed");
            bench.run("plykit export games.plyz --lossy -o games.parquet");
            for (String format : List.of("plyz", "parquet")) {
                bench.run("mkdir $1 && for i in $(seq $2); do cp games.$1 $1/$i.$1; done", format, COPIES);
            }
            bench.join("dump.pgn", 1, "online-(0[12]|clocks-.*)");
            Map<String, Double> spark = Python.figures(bench, "export/spark_speeds.py", Bench.ROOT);

            Bench.row("on Spark | plyz | rival | ratio");
            Bench.row("--- | ---: | ---: | ---:");
            for (String tag : List.of("ECO", "WhiteElo")) {
                double indexed = figure(spark, tag + "-plyz");
                double parquet = figure(spark, tag + "-parquet");
                Bench.row(
                        "a count by `%s` of %,.0f games, `indexed` | %.0f ms | Parquet, %.0f ms | %.2f of its time",
                        tag, figure(spark, "games"), 1000 * indexed, 1000 * parquet, indexed / parquet);
            }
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
