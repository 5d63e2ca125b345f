package io.plykit.benchmarks.export;

import static io.plykit.benchmarks.export.Python.figure;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.Map;

/**
 * {@code plykit export} beside python-chess and pgn-extract. plykit is timed as a whole command, with a heap of 512 MB.
 * The rivals are slow, so they get an even sample of the same games, and python-chess is timed without its start.
 */
public final class ExportSpeeds {
    static final String TRAINING_FILES = "(online-0[12]|online-clocks-.*|otb-01)";

    private static final String EXPORT = "JAVA_OPTS=-Xmx512m plykit export -f -o rows.parquet \"$@\"";
    private static final int GAMES_FOR_PYTHON = 800;
    private static final int GAMES_FOR_PGN_EXTRACT = 20_000;

    private ExportSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Python.interpreter();
        try (var bench = new Bench(args)) {
            bench.join("games.pgn", 1, TRAINING_FILES);
            bench.run("plykit pack games.pgn -o games.plyz --level indexed");
            bench.run("plykit find games.plyz --sample $1 -o few.pgn", GAMES_FOR_PYTHON);
            bench.run("plykit find games.plyz --sample $1 -o many.pgn", GAMES_FOR_PGN_EXTRACT);
            Map<String, Double> python = Python.figures(bench, "export/python_chess_rows.py", "few.pgn");
            double pythonGames = figure(python, "games-a-second");
            double pythonPlies = figure(python, "plies-a-second");

            Bench.row("rows | program | rows a second | times python-chess");
            Bench.row("--- | --- | ---: | ---:");
            row("games, from PGN", "python-chess", pythonGames, pythonGames);
            exportRows(bench, "games, from PGN", pythonGames, "games.pgn", "game");
            row("plies", "python-chess", pythonPlies, pythonPlies);
            row("positions", "`pgn-extract -Wepd`", pgnExtractPositionsASecond(bench), pythonPlies);
            exportRows(bench, "plies, from `indexed`", pythonPlies, "games.plyz", "ply");
        }
    }

    private static void exportRows(Bench bench, String what, double rival, String source, String per)
            throws IOException, InterruptedException {
        for (int threads : new int[] {1, Runtime.getRuntime().availableProcessors()}) {
            Bench.Timed export = bench.run(EXPORT, source, "--per", per, "--lossy", "-T", threads);
            long rows = Long.parseLong(export.output().replaceAll("(?s).*rows\\.parquet: (\\d+) rows.*", "$1"));
            row(what, "`export -T " + threads + "`, " + rows + " rows", rows / export.seconds(), rival);
        }
    }

    /** It writes each game's last position too, and each of its lines counts. */
    private static double pgnExtractPositionsASecond(Bench bench) throws IOException, InterruptedException {
        double seconds = bench.seconds("pgn-extract --quiet -s -Wepd -o many.epd many.pgn");
        return Long.parseLong(bench.run("grep -ac . many.epd").output().strip()) / seconds;
    }

    private static void row(String what, String program, double rate, double rival) {
        Bench.row("%s | %s | %,.0f | %.1f", what, program, rate, rate / rival);
    }
}
