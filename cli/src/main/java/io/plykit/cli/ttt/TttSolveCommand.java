package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.DashedOperand;
import io.plykit.cli.io.Lines;
import io.plykit.cli.io.Output;
import io.plykit.cli.io.Overwrite;
import io.plykit.cli.io.Subcommand;
import io.plykit.cli.io.Threads;
import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Coverage;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = {
            "Prove who wins a board of up to 128 cells.",
            "Prints the verdict, a tab, and best play as row,col moves. Xn or On: that side wins in n more moves of"
                    + " its own. X or O alone: it wins, the moves are one way to do so, and standard error says what"
                    + " is known of their number. D: a draw. unknown: time ran out."
        },
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  plykit ttt solve X-O------",
            "  plykit ttt solve --rows 4 --cols 9 --k 4 --winner",
            "  plykit ttt solve --rows 7 --cols 7 --k 5 --proof 7x7.proof"
        })
final class TttSolveCommand extends Subcommand implements Callable<Integer>, DashedOperand {
    @Parameters(
            paramLabel = "BOARD",
            description = "The cells row by row, as X, O and -, with / or spaces between rows if you like. A lone -"
                    + " reads a board from each line of standard input. Default: the empty board.")
    List<String> words = new ArrayList<>();

    @Mixin
    TttShapeOptions options = new TttShapeOptions();

    @Option(names = "--winner", description = "Stop as soon as the winner is known, and do not seek its fewest moves.")
    boolean winnerOnly;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The time for each board, and again for its proof. Default: 120.")
    double seconds = 120;

    @Option(
            names = "--proof",
            paramLabel = "FILE",
            description = "Also write a proof of the value, for 'ttt check'. A name that ends in .zst, .gz, .xz or .bz2"
                    + " compresses it.")
    @Nullable
    String proofFile;

    @Mixin
    Overwrite overwrite = new Overwrite();

    @Mixin
    Threads threads = new Threads();

    private final TttProgress progress;
    private int status;

    TttSolveCommand(Console console) {
        super(console);
        progress = new TttProgress(console);
    }

    @Override
    public Integer call() throws IOException {
        if (!(seconds > 0)) {
            throw badUsage("--timeout must be more than 0");
        }
        Shape shape = options.shape(spec);
        Board empty = Board.empty(shape);
        Solver solver = new Solver().withThreads(threads.count(spec)).withProgress(progress::show);
        if (words.equals(List.of("-"))) {
            if (proofFile != null) {
                throw badUsage("--proof takes one board, not one from each line");
            }
            int refused =
                    Lines.answerEach(console, line -> line.isEmpty() ? "" : answer(solver, Board.parse(shape, line)));
            return Math.max(refused, status);
        }
        Board board = words.isEmpty() ? empty : operand(shape);
        if (proofFile == null) {
            console.println(answer(solver, board));
        } else {
            answerAndProve(solver, board, proofFile);
        }
        return status;
    }

    private Board operand(Shape shape) {
        try {
            return Board.parse(shape, String.join(" ", words));
        } catch (IllegalArgumentException e) {
            words.forEach(word -> refuseMistypedOption(spec, word));
            throw e;
        }
    }

    private String answer(Solver solver, Board board) {
        return describe(board, solve(solver, board));
    }

    private void answerAndProve(Solver solver, Board board, String file) throws IOException {
        // Opening the file first reports a bad name before the search, not after it.
        try (var output = new Output(console, file, List.of(), overwrite.isAllowed())) {
            Solution solution = solve(solver, board);
            if (Output.isStandard(file)) {
                console.err().println(describe(board, solution));
            } else {
                console.println(describe(board, solution));
                console.flush();
            }
            Coverage coverage;
            progress.start("proving");
            try {
                coverage = solver.prove(solution, output.stream(), limit());
            } finally {
                progress.end();
            }
            if (coverage != Coverage.NOTHING) {
                output.commit();
            }
            boolean winnerIsEnough = winnerOnly || solution.verdict().isEmpty();
            if (coverage == Coverage.NOTHING || (coverage == Coverage.WINNER && !winnerIsEnough)) {
                console.warn(
                        coverage == Coverage.WINNER
                                ? "time ran out, so the proof covers the winner but not the number of moves"
                                : "time ran out, so there is no proof; --timeout gives more");
                status = 1;
            }
        }
    }

    private Solution solve(Solver solver, Board board) {
        if (board.shape().squares() > 16) {
            // This one may take a while, and the answers before it should not wait.
            console.flush();
        }
        progress.start("solving");
        try {
            return winnerOnly ? solver.solveWinner(board, limit()) : solver.solve(board, limit());
        } finally {
            progress.end();
        }
    }

    private Duration limit() {
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    private String describe(Board board, Solution solution) {
        if (solution.winner().isEmpty()) {
            status = 1;
            return solution + "\t" + solution.proved();
        }
        if (solution.verdict().isEmpty()) {
            console.warn(solution.proved());
        }
        var moves = new StringJoiner(" ", solution + "\t", "");
        Board end = board;
        for (Square move : solution.bestPlay()) {
            moves.add(move.toString());
            end = end.play(move);
        }
        if (end.turn() != 0) {
            console.warn("the verdict of " + board + " is proved, but time ran out before the end of best play");
            status = 1;
        }
        return moves.toString();
    }
}
