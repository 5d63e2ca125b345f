package io.plykit.benchmarks.tictactoe;

import io.plykit.benchmarks.Bench;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Times the hard boards as whole processes: {@code benchmarks/run tictactoe.HardBoard [solve] [wins] [prove]}. The parts
 * solve the draws 8,8,5 and 4,8,4; prove and check the wins 4,9,4 to 4,12,4; and prove and check 8,8,5. Without
 * arguments it does all three.
 */
public final class HardBoard {
    /** The shell's {@code times} prints user and system times in this form, its own and its children's. */
    private static final Pattern SHELL_TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

    private HardBoard() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length == 0 ? List.of("solve", "wins", "prove") : List.of(args);
        System.out.println("| board | command | whole process | CPU time |\n| --- | --- | ---: | ---: |");
        try (var bench = new Bench(new String[0])) {
            if (parts.contains("solve")) {
                time(bench, "8,8,5", "solve", "D\t");
                time(bench, "4,8,4", "solve", "D\t");
            }
            for (int cols = 9; cols <= 12 && parts.contains("wins"); cols++) {
                time(bench, "4," + cols + ",4", "solve --winner -f --proof p", "X\t");
                time(bench, "4," + cols + ",4", "check p", "value: X");
            }
            if (parts.contains("prove")) {
                time(bench, "8,8,5", "solve --proof p.zst", "D\t");
                time(bench, "8,8,5", "check p.zst", "value: D");
                List<String> counts = List.of(
                        bench.run("zstd -dc p.zst | wc -lc").output().strip().split("\\s+", -1));
                System.out.printf(
                        "The proof: %s lines, %s bytes, %d as .zst%n",
                        counts.get(0), counts.get(1), bench.size("p.zst"));
            }
        }
    }

    private static void time(Bench bench, String board, String command, String expected)
            throws IOException, InterruptedException {
        String shape = board.replaceFirst("(.*),(.*),(.*)", " --rows $1 --cols $2 --k $3 --timeout 3600");
        Bench.Timed run = bench.run("plykit ttt " + command + (command.startsWith("solve") ? shape : "") + " && times");
        if (!run.output().contains(expected)) {
            throw new IOException(command + " printed " + run.output());
        }
        double cpuSeconds = SHELL_TIME
                .matcher(run.output())
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        Bench.row("%s | `%s` | %.1f s | %.1f s", board, command, run.seconds(), cpuSeconds);
    }
}
