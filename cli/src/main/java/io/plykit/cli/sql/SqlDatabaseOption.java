package io.plykit.cli.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.cli.io.Console;
import io.plykit.tictactoe.sql.TicTacToeDatabase;
import java.io.OutputStream;
import java.io.PrintStream;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --db} option of the {@code sql} commands. */
final class SqlDatabaseOption {
    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "An H2, SQLite, PostgreSQL or Oracle database. PLYKIT_DB_USER and PLYKIT_DB_PASSWORD"
                    + " in the environment can stand in for credentials in the URL.")
    @Nullable
    String url;

    boolean given() {
        return url != null;
    }

    /** Opens the database that was named, or else embedded H2 at this location. */
    TicTacToeDatabase open(Console console, String h2Location) throws SQLException {
        if (url == null) {
            return TicTacToeDatabase.open("jdbc:h2:" + h2Location + ";MODE=Oracle;TRACE_LEVEL_FILE=0");
        }
        // While connecting, PostgreSQL's driver logs a malformed URL with its password, and H2 prints stack traces.
        PrintStream out = System.out;
        PrintStream err = System.err;
        var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            return TicTacToeDatabase.open(
                    url, console.variable("PLYKIT_DB_USER"), console.variable("PLYKIT_DB_PASSWORD"));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
    }
}
