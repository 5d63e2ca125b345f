package io.plykit.benchmarks.indexed;

import io.plykit.benchmarks.Bench;
import io.plykit.chess.archive.Archive;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Edits of an indexed archive with its index, beside copying and packing it, in a 512 MB heap: {@code benchmarks/run
 * indexed.EditSpeeds PGN}. The PGN is that of {@code index.SyntheticGames}, or any other.
 */
public final class EditSpeeds {
    private static final String PLYKIT = "JAVA_OPTS=-Xmx512m plykit ";
    private static final int ROUNDS = 3;
    private static final int RENAMED_EVERY = 500;

    private EditSpeeds() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path pgn = Path.of(args[0]).toAbsolutePath();
        try (var bench = new Bench(new String[0])) {
            double pack = bench.seconds(PLYKIT + "pack \"$1\" -o base.plyz --index", pgn);
            long games;
            try (Archive archive = Archive.open(bench.folder.resolve("base.plyz"))) {
                games = archive.summary().games();
            }
            Bench.row(
                    "%,d games, %,d + %,d bytes | plykit | rival | its time | ratio",
                    games, bench.size("base.plyz"), bench.size("base.plyz.idx"));
            editOneGame(bench, games, "--delete");
            editOneGame(bench, games, "--set Site=Oslo");

            String numbers = "seq 1 " + RENAMED_EVERY + " " + (games - ROUNDS) + " > numbers.txt && ";
            bench.run(numbers + PLYKIT + "edit base.plyz --games-from numbers.txt --set White=Everywhere --in-place");
            double rename = bench.seconds(PLYKIT + "edit base.plyz --rename-player Everywhere=Renamed --in-place");
            Bench.row(
                    "renaming a player who is in every block | %.1f s | `pack --index` | %.1f s | %.2f",
                    rename, pack, rename / pack);
        }
    }

    private static void editOneGame(Bench bench, long games, String action) throws IOException, InterruptedException {
        double[] edit = new double[ROUNDS];
        double[] copy = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            copy[round] =
                    bench.seconds("cp base.plyz copy.plyz && cp base.plyz.idx copy.idx && sync copy.plyz copy.idx");
            bench.run("rm copy.plyz copy.idx");
            long game = games * (round + 1) / (ROUNDS + 1);
            edit[round] = bench.seconds(PLYKIT + "edit base.plyz --games " + game + " " + action + " --in-place");
        }
        Bench.row(
                "`%s` of one game | %.2f s | `cp` and `sync` | %.2f s | %.2f",
                action, Bench.median(edit), Bench.median(copy), Bench.median(edit) / Bench.median(copy));
    }
}
