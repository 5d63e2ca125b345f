package io.plykit.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The {@code fast} level beside pgn-extract, as whole processes: {@code benchmarks/run ArchiveSpeeds}. */
public final class ArchiveSpeeds {
    /** The commands take turns, so that a busy spell on the machine slows them all. */
    private static final int ROUNDS = 5;

    private static final List<String> COMMANDS = List.of(
            "pgn-extract -s \"$1\" -o out 2>/dev/null",
            "plykit pack \"$1\" -o a",
            "plykit unpack a -o out0",
            "plykit pack \"$1\" -o b -T 1",
            "plykit unpack b -o out1 -T 1");

    private ArchiveSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Bench.row("file | MB | `pgn-extract -s` | `pack` | `unpack` | `pack -T 1` | `unpack -T 1`");
        try (var bench = new Bench(args)) {
            bench.run("plykit --version");
            race(bench, bench.join("plain", 1, "online-0[12]"));
            race(bench, bench.join("clocked", 10, "online-(03|clocks-0[12])"));
        }
    }

    private static void race(Bench bench, Path file) throws IOException, InterruptedException {
        double[][] seconds = new double[COMMANDS.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int command = 0; command < COMMANDS.size(); command++) {
                seconds[command][round] = bench.seconds(COMMANDS.get(command), file);
            }
            bench.run("cmp \"$1\" out0 && cmp \"$1\" out1 && rm a b out*", file);
        }
        var medians = new StringBuilder();
        var shares = new StringBuilder();
        for (double[] times : seconds) {
            var share = IntStream.range(0, ROUNDS)
                    .mapToDouble(round -> times[round] / seconds[0][round])
                    .summaryStatistics();
            medians.append(String.format(Locale.ROOT, " | %.1f s", Bench.median(times)));
            shares.append(String.format(Locale.ROOT, " | %.2f to %.2f", share.getMin(), share.getMax()));
        }
        Bench.row("%s | %.1f%s", file.getFileName(), bench.size(file.toString()) / 1e6, medians);
        Bench.row("as a share of pgn-extract | %s", shares);
    }
}
