package io.plykit.benchmarks.tictactoe;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Solves the empty 8,8,5, proves it and checks the proof, each as a whole process, and then solves it with the {@link
 * Release}: {@code benchmarks/run tictactoe.HardBoard [solve] [prove] [release]}. Without arguments it does all three.
 */
public final class HardBoard {
    private static final String SOLVE = " ttt solve --size 8 --k 5 --timeout 3600";
    /** The shell's {@code times} prints user and system times in this form, its own and its children's. */
    private static final Pattern SHELL_TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

    private HardBoard() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length == 0 ? List.of("solve", "prove", "release") : List.of(args);
        String release = parts.contains("release") ? Release.launcher().toString() : "";
        System.out.println("| 8,8,5 | whole process | CPU time |\n| --- | ---: | ---: |");
        try (var bench = new Bench(new String[0])) {
            if (parts.contains("solve")) {
                time(bench, "`ttt solve`", "D\t", "plykit" + SOLVE);
            }
            if (parts.contains("prove")) {
                time(bench, "`ttt solve --proof p.zst`", "D\t", "plykit" + SOLVE + " --proof p.zst");
                time(bench, "`ttt check p.zst`", "value: D", "plykit ttt check p.zst");
                List<String> counts = List.of(
                        bench.run("zstd -dc p.zst | wc -lc").output().strip().split("\\s+", -1));
                System.out.printf(
                        "The proof: %s lines, %s bytes, %d as .zst%n",
                        counts.get(0), counts.get(1), bench.size("p.zst"));
            }
            if (parts.contains("release")) {
                time(bench, "`ttt solve` of b6951b5", "D\t", "\"$1\"" + SOLVE, release);
            }
        }
    }

    private static void time(Bench bench, String name, String expected, String command, Object... arguments)
            throws IOException, InterruptedException {
        Bench.Timed run = bench.run(command + " && times", arguments);
        if (!run.output().contains(expected)) {
            throw new IOException(command + " printed " + run.output());
        }
        double cpuSeconds = SHELL_TIME
                .matcher(run.output())
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        Bench.row("%s | %.1f s | %.1f s", name, run.seconds(), cpuSeconds);
    }
}
