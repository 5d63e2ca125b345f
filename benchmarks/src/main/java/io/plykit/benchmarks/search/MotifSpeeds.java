package io.plykit.benchmarks.search;

import io.plykit.benchmarks.Bench;
import io.plykit.chess.search.Motif;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Every motif with an index, as whole processes, beside pgn-extract reading the same games:
 * {@code benchmarks/run search.MotifSpeeds}. A second argument, after the folder of games, is how many times over the
 * games are then searched for the slowest and the median motif.
 */
public final class MotifSpeeds {
    private record Timed(String motif, String matches, double seconds) {}

    /** Pieces on squares, as a flag and as an expression. */
    private static final List<String> PIECES = List.of("Bh7 kh8", "Nd6 ke8", "Pd4 pe6 Ne5");

    private MotifSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            bench.join("all.pgn", 1, ".*");
            bench.run("plykit pack all.pgn -o all.plyz --index");
            double rival = bench.seconds("pgn-extract -s all.pgn >/dev/null 2>&1");
            var motifs = new ArrayList<Timed>();
            for (Motif motif : Motif.all()) {
                motifs.add(time(bench, "all.plyz", "--where", motif.name()));
            }
            motifs.sort(Comparator.comparingDouble(Timed::seconds));
            Bench.row("motif | matches | time | times as fast as `pgn-extract -s`, which took %.1f s", rival);
            for (Timed each : motifs) {
                Bench.row("`%s` | %s | %.2f s | %.0f", each.motif, each.matches, each.seconds, rival / each.seconds);
            }
            Bench.row("pieces | `--pieces` | `--where` | ratio");
            for (String pieces : PIECES) {
                double flag = time(bench, "all.plyz", "--pieces", pieces).seconds;
                double expression = time(bench, "all.plyz", "--where", pieces.replace(" ", " and ")).seconds;
                Bench.row("`%s` | %.2f s | %.2f s | %.2f", pieces, flag, expression, expression / flag);
            }
            if (args.length > 1) {
                scale(
                        bench,
                        Integer.parseInt(args[1]),
                        List.of(motifs.get(motifs.size() / 2), motifs.get(motifs.size() - 1)));
            }
        }
    }

    private static void scale(Bench bench, int times, List<Timed> motifs) throws IOException, InterruptedException {
        bench.run("for i in $(seq $1); do cat all.pgn; done | plykit pack - -o many.plyz --index", times);
        Bench.row("motif | time on %d times the games | ratio", times);
        for (Timed once : motifs) {
            double seconds = time(bench, "many.plyz", "--where", once.motif).seconds;
            Bench.row("`%s` | %.2f s | %.1f", once.motif, seconds, seconds / once.seconds);
        }
    }

    /** The median of three runs. */
    private static Timed time(Bench bench, String archive, String flag, String value)
            throws IOException, InterruptedException {
        String command = "JAVA_OPTS=-Xmx512m plykit find \"$1\" --count \"$2\" \"$3\" 2>/dev/null";
        Bench.Timed first = bench.run(command, archive, flag, value);
        double seconds = Bench.median(
                first.seconds(),
                bench.seconds(command, archive, flag, value),
                bench.seconds(command, archive, flag, value));
        return new Timed(value, first.output().strip(), seconds);
    }
}
