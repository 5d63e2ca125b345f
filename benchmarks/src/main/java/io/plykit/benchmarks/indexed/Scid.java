package io.plykit.benchmarks.indexed;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Debian's Scid, run without a screen on a base in the benchmark's folder. */
public final class Scid {
    /** What a search found, and the median time that it took in the running process. */
    public record Answer(long games, double millis) {}

    private final Bench bench;
    private final String base;
    private final String open;

    public Scid(Bench bench, String base) {
        this.bench = bench;
        this.base = base;
        open = "set base [sc_base open SCID4 " + base + "]\n";
    }

    public static String header(String conditions) {
        return "sc_filter search $base dbfilter header -filter RESET " + conditions;
    }

    public static String position(String fen) {
        return "sc_game new; sc_game startBoard {" + fen + "}; sc_filter search $base dbfilter board nocache";
    }

    /** Each side's counts are those of queens, rooks, bishops, knights and pawns, as pairs of the least and the most. */
    public static String material(String white, String black, String patterns) {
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
    public double importGames(Path pgn) throws IOException, InterruptedException {
        bench.run("rm -f " + base + ".s*4");
        return run("set base [sc_base create SCID4 " + base + "]\nsc_base import $base {" + pgn
                        + "}\nsc_base close $base")
                .seconds();
    }

    public long size() throws IOException {
        return bench.size(base + ".si4") + bench.size(base + ".sg4") + bench.size(base + ".sn4");
    }

    /** The seconds of a whole process that opens the base and searches it once. */
    public double searchOnce(String search) throws IOException, InterruptedException {
        return run(open + search).seconds();
    }

    Answer search(String search, int rounds) throws IOException, InterruptedException {
        String[] lines = run(open + "for {set round 0} {$round < " + rounds + "} {incr round} {\n"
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

    /** Does each search once in one process, after one search that brings the base into memory. */
    public List<Answer> searchEach(List<String> searches) throws IOException, InterruptedException {
        var script = new StringBuilder(open + position("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1"));
        for (String search : searches) {
            script.append("\nsc_filter reset $base dbfilter full\nset micros [lindex [time {" + search + "}] 0]\n");
            script.append("puts \"[sc_filter count $base dbfilter] $micros\"");
        }
        return run(script.toString())
                .output()
                .lines()
                .map(line -> line.split(" ", -1))
                .map(line -> new Answer(Long.parseLong(line[0]), Double.parseDouble(line[1]) / 1000))
                .toList();
    }

    private Bench.Timed run(String script) throws IOException, InterruptedException {
        Files.writeString(bench.folder.resolve("script.tcl"), script + "\n");
        return bench.run("tkscid script.tcl");
    }
}
