package io.plykit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Times {@code ttt solve} and {@code ttt count} as whole processes, and counts the solver's nodes: {@code
 * benchmarks/run SolverTimes [ROWS,COLS,K ...]}.
 */
public final class SolverTimes {
    private static final String BOARDS = "4,3,3 4,4,3 4,4,4 5,4,4 5,5,4 6,4,4 6,6,5 6,5,4 6,6,4 8,8,4 7,6,5 7,7,5";
    private static final Duration LIMIT = Duration.ofMinutes(2);
    private static final int RUNS = 3;

    private SolverTimes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("| board | verdict | nodes | whole process |\n| --- | --- | ---: | ---: |");
        for (String board : args.length == 0 ? BOARDS.split(" ", -1) : args) {
            int[] size = Arrays.stream(board.split(",", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            Solution solution = new Solver().solve(Board.empty(new Shape(size[0], size[1], size[2])), LIMIT);
            String command = "solve --rows " + size[0] + " --cols " + size[1] + " --k " + size[2];
            row(board, solution.toString(), solution.nodes(), seconds(command, ""));
        }
        if (args.length == 0) {
            solveEveryClassicBoard();
            for (String command : List.of("endgames", "count", "count --size 4 --k 3", "count --size 4")) {
                System.out.printf(Locale.ROOT, "ttt %s: %.2f s%n", command, seconds(command, ""));
            }
        }
    }

    private static void solveEveryClassicBoard() throws IOException, InterruptedException {
        var boards = new LinkedHashSet<Board>();
        reach(Board.empty(Shape.square(3)), boards);
        var solver = new Solver();
        var input = new StringBuilder();
        long nodes = 0;
        for (Board board : boards) {
            nodes += solver.solve(board, LIMIT).nodes();
            input.append(board).append('\n');
        }
        row("all " + boards.size() + " of 3,3,3", "", nodes, seconds("solve -", input.toString()));
    }

    private static void reach(Board board, Set<Board> boards) {
        if (boards.add(board)) {
            board.legalMoves().forEach(move -> reach(board.play(move), boards));
        }
    }

    private static void row(String board, String verdict, long nodes, double seconds) {
        System.out.printf(Locale.ROOT, "| %s | %s | %,d | %.2f s |%n", board, verdict, nodes, seconds);
    }

    /** The median time of a {@code ttt} command. */
    private static double seconds(String arguments, String input) throws IOException, InterruptedException {
        Path launcher = Path.of(System.getProperty("plykit.root"), "cli/target/plykit/plykit/bin/plykit");
        var command = new ArrayList<>(List.of(launcher.toString(), "ttt"));
        command.addAll(List.of(arguments.split(" ", -1)));
        Path file = Files.writeString(Files.createTempFile("boards", ".txt"), input, UTF_8);
        try {
            var builder = new ProcessBuilder(command)
                    .redirectInput(file.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            var times = new double[RUNS];
            for (int run = 0; run < RUNS; run++) {
                long start = System.nanoTime();
                if (builder.start().waitFor() != 0) {
                    throw new IOException("ttt " + arguments + " failed");
                }
                times[run] = (System.nanoTime() - start) / 1e9;
            }
            return Bench.median(times);
        } finally {
            Files.delete(file);
        }
    }
}
