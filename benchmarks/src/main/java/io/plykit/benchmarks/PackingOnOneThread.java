package io.plykit.benchmarks;

import java.io.IOException;
import java.nio.file.Path;

/**
 * {@code pack -T 1} at the {@code fast} level beside pgn-extract, as whole processes that take turns: {@code
 * benchmarks/run PackingOnOneThread}. It is the closest race of {@link ArchiveSpeeds}, in a fifth of the time.
 */
public final class PackingOnOneThread {
    private static final int ROUNDS = 5;

    private PackingOnOneThread() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Bench.row("round | `pgn-extract -s` | `pack -T 1` | times the speed");
        try (var bench = new Bench(args)) {
            Path plain = bench.join("plain", 1, "online-0[12]");
            bench.run("plykit --version");
            double[] ratios = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                double rival = bench.seconds("pgn-extract -s \"$1\" -o out 2>/dev/null", plain);
                double pack = bench.seconds("JAVA_OPTS=-Xmx512m plykit pack \"$1\" -o a -T 1", plain);
                bench.run("rm a out");
                ratios[round] = rival / pack;
                Bench.row("%d | %.1f s | %.1f s | %.2f", round + 1, rival, pack, ratios[round]);
            }
            Bench.row("median | | | %.2f", Bench.median(ratios));
        }
    }
}
