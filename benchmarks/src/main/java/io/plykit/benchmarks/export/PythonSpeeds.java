package io.plykit.benchmarks.export;

import static io.plykit.benchmarks.export.Python.figure;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.Map;

/** The Python package, from its wheel, on all the training games. python-chess reads an even sample of them. */
public final class PythonSpeeds {
    private static final int GAMES_FOR_PYTHON_CHESS = 1500;

    private PythonSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var bench = new Bench(args)) {
            bench.run(
                    "\"$1\" -m pip install -q --no-index --no-deps --target packages \"$2\"/python/target/plykit-*.whl",
                    Python.interpreter(),
                    Bench.ROOT);
            bench.join("games.pgn", 1, ".*");
            bench.run("plykit pack games.pgn -o games.plyz --level indexed");
            bench.run("plykit find games.plyz --sample $1 -o few.pgn", GAMES_FOR_PYTHON_CHESS);
            Map<String, Double> figures =
                    Python.figures(bench, "python/package_speeds.py", "games.pgn", "games.plyz", "few.pgn");

            Bench.row("rows a second | plykit | rival | ratio");
            Bench.row("--- | ---: | ---: | ---:");
            row("games with their moves into pandas, from PGN", "python-chess", figures, "own-games", "rivals-games");
            row("plies with FEN into Arrow, from `indexed`", "python-chess", figures, "own-plies", "rivals-plies");
            row("the same", "`export` to Parquet", figures, "own-plies", "plies-to-parquet");
            Bench.row(
                    "`plykit.count` | %.0f ms | the command, %.0f ms |",
                    1000 * figure(figures, "count"), 1000 * figure(figures, "count-command"));
        }
    }

    private static void row(String what, String rival, Map<String, Double> figures, String own, String rivals)
            throws IOException {
        double rate = figure(figures, own);
        double rivalsRate = figure(figures, rivals);
        Bench.row("%s | %,.0f | %s, %,.0f | %.1f", what, rate, rival, rivalsRate, rate / rivalsRate);
    }
}
