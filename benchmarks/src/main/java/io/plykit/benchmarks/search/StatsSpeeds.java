package io.plykit.benchmarks.search;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.List;

/**
 * {@code stats} on the training games beside a count of their lines, as whole processes:
 * {@code benchmarks/run search.StatsSpeeds}. A second argument, after the folder of games, is a pattern for the training
 * files to use in place of all.
 */
public final class StatsSpeeds {
    private static final int ROUNDS = 5;
    private static final String RIVAL = "zstd -dc all.zst | grep -c Carlsen || true";
    private static final List<String> COMMANDS = List.of(
            "stats all.plyz --by opening",
            "stats all.plyz --by player",
            "stats all.plyz --by opening --no-index",
            "stats all.plyz --by player --no-index",
            "stats $(yes all.plyz | head -10) --by opening",
            "stats $(yes all.plyz | head -10) --by player");

    private StatsSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            bench.join("all.pgn", 1, args.length > 1 ? args[1] : ".*");
            bench.run("zstd -q -3 all.pgn -o all.zst && plykit pack all.pgn -o all.plyz --index && rm all.pgn");
            double[] rivalTimes = new double[ROUNDS];
            double[][] times = new double[COMMANDS.size()][ROUNDS];
            // They take turns, so that a busy spell on the machine slows all.
            for (int round = 0; round < ROUNDS; round++) {
                rivalTimes[round] = bench.seconds(RIVAL);
                for (int i = 0; i < times.length; i++) {
                    times[i][round] = bench.seconds("JAVA_OPTS=-Xmx512m plykit " + COMMANDS.get(i) + " >/dev/null");
                }
            }
            double rival = Bench.median(rivalTimes);
            Bench.row("command | time | of the rival's");
            Bench.row("`%s` | %.2f s | 1.00", RIVAL.replace(" || true", "").replace("|", "\\|"), rival);
            for (int i = 0; i < times.length; i++) {
                double time = Bench.median(times[i]);
                Bench.row("`%s` | %.2f s | %.2f", COMMANDS.get(i).replace("|", "\\|"), time, time / rival);
            }
        }
    }
}
