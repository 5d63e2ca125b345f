package io.plykit.benchmarks;

import java.io.IOException;

/** Perft 7 from the start beside Stockfish, as whole processes: {@code benchmarks/run PerftRace}. */
public final class PerftRace {
    private PerftRace() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            report("plykit", bench.run("plykit chess perft 7"));
            report(
                    "Stockfish",
                    bench.run("printf 'go perft 7\\nquit\\n' | stockfish | sed -n 's/^Nodes searched: //p'"));
        }
    }

    private static void report(String program, Bench.Timed run) {
        long nodes = Long.parseLong(run.output().strip());
        Bench.row(
                "%s | %,d nodes | %.1f s | %.0f million a second",
                program, nodes, run.seconds(), nodes / run.seconds() / 1e6);
    }
}
