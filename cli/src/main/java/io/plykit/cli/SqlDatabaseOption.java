package io.plykit.cli;

import io.plykit.tictactoe.sql.TicTacToeDatabase;
import java.sql.SQLException;
import java.util.logging.LogManager;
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
        // The PostgreSQL driver logs a malformed URL to standard error, password and all.
        LogManager.getLogManager().reset();
        return TicTacToeDatabase.open(url, console.variable("PLYKIT_DB_USER"), console.variable("PLYKIT_DB_PASSWORD"));
    }
}
