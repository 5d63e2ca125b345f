package io.plykit.benchmarks.search;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.nio.file.Path;

/**
 * {@code pack} and {@code unpack} beside an earlier release, whose built checkout {@code PLYKIT_RELEASED} names:
 * {@code benchmarks/run search.PackingAgainstRelease}. {@code fast} gets all the training games, and {@code best}, which
 * takes several times as long, one file of online games and one of tournament games. Two more arguments, after the
 * folder of games, are other patterns for those files.
 */
public final class PackingAgainstRelease {
    private PackingAgainstRelease() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String checkout = System.getenv("PLYKIT_RELEASED");
        if (checkout == null) {
            throw new IllegalStateException("set PLYKIT_RELEASED to a built checkout of the release");
        }
        String[] programs = {
            "plykit",
            Path.of(checkout, "cli/target/plykit/plykit/bin/plykit")
                    .toAbsolutePath()
                    .toString()
        };
        Bench.row("level | MB of PGN | bytes | the release's | `pack` | the release's | `unpack` | the release's");
        try (var bench = new Bench(args)) {
            race(bench, programs, "fast", bench.join("fast.pgn", 1, args.length > 1 ? args[1] : ".*"));
            race(bench, programs, "best", bench.join("best.pgn", 1, args.length > 2 ? args[2] : "(online|otb)-02"));
        }
    }

    private static void race(Bench bench, String[] programs, String level, Path pgn)
            throws IOException, InterruptedException {
        String program = "JAVA_OPTS=-Xmx512m \"$1\" ";
        double[] pack = new double[2];
        double[] unpack = new double[2];
        for (int i = 0; i < 2; i++) {
            pack[i] = bench.seconds(program + "pack \"$2\" -f -o $3.plyz --level $4", programs[i], pgn, i, level);
        }
        for (int i = 0; i < 2; i++) {
            unpack[i] = bench.seconds(program + "unpack $2.plyz -o out", programs[i], i);
            bench.run("cmp \"$1\" out && rm out", pgn);
        }
        Bench.row(
                "`%s` | %.1f | %,d | %,d | %.1f s | %.1f s | %.1f s | %.1f s",
                level,
                bench.size(pgn.toString()) / 1e6,
                bench.size("0.plyz"),
                bench.size("1.plyz"),
                pack[0],
                pack[1],
                unpack[0],
                unpack[1]);
    }
}
