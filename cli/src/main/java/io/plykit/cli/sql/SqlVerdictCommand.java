package io.plykit.cli.sql;

import io.plykit.cli.io.Console;
import io.plykit.cli.io.DashedOperand;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Lines;
import io.plykit.cli.io.Subcommand;
import io.plykit.tictactoe.sql.TicTacToeDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "verdict",
        description = {
            "Ask a database who wins from a board: Xn, On, D or INVALID.",
            "Xn means that X can force a win in n more moves of its own. Without --db the database is embedded H2,"
                    + " in memory."
        },
        footer = {"", "Example:", "  plykit sql verdict x.o/.../..."})
final class SqlVerdictCommand extends Subcommand implements Callable<Integer>, DashedOperand {
    private static final String INVALID = "INVALID";

    @Parameters(
            paramLabel = "BOARD",
            description = "Nine of XxOo0-._ row by row, with or without / or spaces between the rows."
                    + " A lone - reads a board from each line of standard input.")
    String board = "";

    @Mixin
    SqlDatabaseOption db = new SqlDatabaseOption();

    SqlVerdictCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        refuseMistypedOption(spec, board);
        try (TicTacToeDatabase database = db.open(console, "mem:")) {
            if (board.equals("-")) {
                return Lines.answerEach(console, line -> line.isEmpty() ? "" : answer(database, line));
            }
            String verdict = database.verdict(board);
            console.println(verdict);
            return verdict.startsWith(INVALID) ? 1 : 0;
        } catch (SQLException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    /** A bad board fails its own line, and a database that fails ends the command. */
    private static String answer(TicTacToeDatabase database, String line) {
        try {
            String verdict = database.verdict(line);
            if (verdict.startsWith(INVALID)) {
                throw new Failure(verdict);
            }
            return verdict;
        } catch (SQLException e) {
            throw new UncheckedIOException(new IOException(e.getMessage(), e));
        }
    }
}
