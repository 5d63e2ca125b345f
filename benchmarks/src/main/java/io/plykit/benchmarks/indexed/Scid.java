package io.plykit.benchmarks.indexed;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Debian's Scid, run without a screen on a base in the benchmark's folder. */
final class Scid {
    /** What a search found, and the median time that it took in the running process. */
    record Answer(long games, double millis) {}

    private static final String OPEN = "set base [sc_base open SCID4 scid]\n";

    private final Bench bench;

    Scid(Bench bench) {
        this.bench = bench;
    }

    static String header(String conditions) {
        return "sc_filter search $base dbfilter header -filter RESET " + conditions;
    }

    static String position(String fen) {
        return "sc_game new; sc_game startBoard {" + fen + "}; sc_filter search $base dbfilter board nocache";
    }

    /** Each side's counts are those of queens, rooks, bishops, knights and pawns, as pairs of the least and the most. */
    static String material(String white, String black, String patterns) {
        var search = new StringBuilder("sc_search material -wm {0 20} -bm {0 20} -length 1 -range {0 999} -filter 2 ");
        String[] whites = white.split(",", -1);
        String[] blacks = black.split(",", -1);
        for (int role = 0; role < whites.length; role++) {
            char letter = "qrbnp".charAt(role);
            search.append("-w" + letter + " {" + whites[role] + "} -b" + letter + " {" + blacks[role] + "} ");
        }
        return search + patterns;
    }

    /** Makes the base anew, and returns the seconds that the whole process took. */
    double importGames(Path pgn) throws IOException, InterruptedException {
        bench.run("rm -f scid.s*4");
        return run("set base [sc_base create SCID4 scid]\nsc_base import $base {" + pgn + "}\nsc_base close $base")
                .seconds();
    }

    long size() throws IOException {
        return bench.size("scid.si4") + bench.size("scid.sg4") + bench.size("scid.sn4");
    }

    /** The seconds of a whole process that opens the base and searches it once. */
    double searchOnce(String search) throws IOException, InterruptedException {
        return run(OPEN + search).seconds();
    }

    Answer search(String search, int rounds) throws IOException, InterruptedException {
        String[] lines = run(OPEN + "for {set round 0} {$round < " + rounds + "} {incr round} {\n"
                        + "sc_filter reset $base dbfilter full\nputs [lindex [time {" + search + "}] 0]\n}\n"
                        + "puts [sc_filter count $base dbfilter]")
                .output()
                .strip()
                .split("\n", -1);
        double[] millis = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            millis[round] = Double.parseDouble(lines[round]) / 1000;
        }
        return new Answer(Long.parseLong(lines[rounds]), Bench.median(millis));
    }

    private Bench.Timed run(String script) throws IOException, InterruptedException {
        Files.writeString(bench.folder.resolve("script.tcl"), script + "\n");
        return bench.run("tkscid script.tcl");
    }
}
