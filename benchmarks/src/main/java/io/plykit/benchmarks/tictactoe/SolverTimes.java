package io.plykit.benchmarks.tictactoe;

import io.plykit.benchmarks.Bench;
import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Times {@code ttt solve} and {@code ttt count} as whole processes, and counts the solver's
 * nodes and its proofs' bytes on one thread: {@code benchmarks/run tictactoe.SolverTimes [ROWS,COLS,K ...]}.
 */
public final class SolverTimes {
    private static final String BOARDS =
            "4,3,3 4,4,3 4,4,4 5,4,4 5,5,4 6,4,4 6,6,5 6,5,4 6,6,4 8,8,4 7,6,5 7,7,5 9,9,6 11,11,9";
    private static final Duration LIMIT = Duration.ofMinutes(2);
    private static final int RUNS = 3;

    private final Bench bench;

    private SolverTimes(Bench bench) {
        this.bench = bench;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("| board | verdict | nodes | proof, bytes | whole process |");
        System.out.println("| --- | --- | ---: | ---: | ---: |");
        try (var bench = new Bench(new String[0])) {
            var times = new SolverTimes(bench);
            for (String board : args.length == 0 ? BOARDS.split(" ", -1) : args) {
                times.solveEmpty(board);
            }
            if (args.length == 0) {
                times.solveEveryClassicBoard();
                for (String command : List.of("endgames", "count", "count --size 4 --k 3", "count --size 4")) {
                    System.out.println("ttt " + command + ": " + times.median(command));
                }
            }
        }
    }

    private void solveEmpty(String name) throws IOException, InterruptedException {
        int[] size =
                Arrays.stream(name.split(",", -1)).mapToInt(Integer::parseInt).toArray();
        var solver = new Solver();
        Solution solution = solver.solve(Board.empty(new Shape(size[0], size[1], size[2])), LIMIT);
        var proof = new ByteArrayOutputStream();
        solver.prove(solution, proof, LIMIT);
        String command = "solve --rows " + size[0] + " --cols " + size[1] + " --k " + size[2];
        Bench.row("%s | %s | %,d | %,d | %s", name, solution, solution.nodes(), proof.size(), median(command));
    }

    private void solveEveryClassicBoard() throws IOException, InterruptedException {
        var boards = new LinkedHashSet<Board>();
        addReachable(Board.empty(Shape.square(3)), boards);
        var solver = new Solver();
        long nodes = boards.stream()
                .mapToLong(board -> solver.solve(board, LIMIT).nodes())
                .sum();
        Files.write(
                bench.folder.resolve("boards"),
                boards.stream().map(Board::toString).toList());
        String command = "solve - < boards";
        Bench.row("all %,d of 3,3,3, in one run | | %,d | | %s", boards.size(), nodes, median(command));
    }

    private static void addReachable(Board board, Set<Board> boards) {
        if (boards.add(board)) {
            board.legalMoves().forEach(move -> addReachable(board.play(move), boards));
        }
    }

    private String median(String arguments) throws IOException, InterruptedException {
        var seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            seconds[run] = bench.seconds("plykit ttt " + arguments + " > /dev/null");
        }
        return String.format(Locale.ROOT, "%.2f s", Bench.median(seconds));
    }
}
