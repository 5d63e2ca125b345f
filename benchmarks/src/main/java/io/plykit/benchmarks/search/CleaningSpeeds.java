package io.plykit.benchmarks.search;

import io.plykit.benchmarks.Bench;
import java.io.IOException;

/**
 * Cleaning PGN beside pgn-extract, as whole processes: {@code benchmarks/run search.CleaningSpeeds}. A second argument,
 * after the folder of games, is a pattern for the training files to use in place of all.
 */
public final class CleaningSpeeds {
    private static final String OURS = "JAVA_OPTS=-Xmx512m plykit find all.pgn ";
    private static final String QUIET = " >/dev/null 2>&1";
    private static final String STRIP = "--strip comments,variations,glyphs";

    private CleaningSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            bench.join("all.pgn", 1, args.length > 1 ? args[1] : ".*");
            Bench.row("flags | plykit | `pgn-extract -C -N -V` | times as fast");
            double rival = bench.seconds("pgn-extract -s -C -N -V all.pgn" + QUIET);
            for (String flags : new String[] {STRIP + " --tidy", STRIP}) {
                String ours = OURS + flags + QUIET;
                double time = Bench.median(bench.seconds(ours), bench.seconds(ours), bench.seconds(ours));
                Bench.row("`%s` | %.1f s | %.1f s | %.1f", flags, time, rival, rival / time);
            }
        }
    }
}
