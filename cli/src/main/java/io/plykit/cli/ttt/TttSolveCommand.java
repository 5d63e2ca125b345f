package io.plykit.cli.ttt;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.DashedOperand;
import io.plykit.cli.io.Help;
import io.plykit.cli.io.Lines;
import io.plykit.tictactoe.Shape;
import io.plykit.tictactoe.Square;
import io.plykit.tictactoe.solver.Board;
import io.plykit.tictactoe.solver.Solution;
import io.plykit.tictactoe.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "solve",
        description = {
            "Prove who wins a board of up to 64 cells.",
            "Prints the verdict, a tab, and best play as row,col moves. Xn or On: that side wins in n more moves of"
                    + " its own. D: a draw. unknown: time ran out."
        },
        sortOptions = false,
        footer = {"", "Examples:", "  plykit ttt solve X-O------", "  plykit ttt solve --rows 7 --cols 7 --k 5"})
final class TttSolveCommand implements Callable<Integer>, DashedOperand {
    @Parameters(
            paramLabel = "BOARD",
            description = "The cells row by row, as X, O and -, with / or spaces between rows if you like. A lone -"
                    + " reads a board from each line of standard input. Default: the empty board.")
    List<String> words = new ArrayList<>();

    @Mixin
    TttShapeOptions options = new TttShapeOptions();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for each board. Default: 120.")
    double seconds = 120;

    @Mixin
    Help help = new Help();

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final Console console;
    private final Solver solver = new Solver();
    private int status;

    TttSolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (!(seconds > 0)) {
            throw new ParameterException(spec.commandLine(), "--timeout must be more than 0");
        }
        Shape shape = options.shape(spec);
        Board empty = Board.empty(shape);
        if (words.equals(List.of("-"))) {
            int refused = Lines.answerEach(console, line -> line.isEmpty() ? "" : answer(Board.parse(shape, line)));
            return Math.max(refused, status);
        }
        console.println(answer(words.isEmpty() ? empty : operand(shape)));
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

    private String answer(Board board) {
        if (board.shape().squares() > 16) {
            // This one may take a while, and the answers before it should not wait.
            console.flush();
        }
        Solution solution = solver.solve(board, Duration.ofNanos((long) (seconds * 1e9)));
        if (solution.verdict().isEmpty()) {
            status = 1;
            return solution + "\t" + solution.proved();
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
