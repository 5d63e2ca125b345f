package io.plykit.benchmarks;

import io.plykit.tictactoe.sql.Dialect;
import io.plykit.tictactoe.sql.SqlStatement;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Times each SQL statement on H2 and SQLite in memory, and on the PostgreSQL or Oracle servers whose JDBC URLs are the
 * arguments. On those it makes and drops the table PLYKIT_BENCHMARK.
 */
public final class SqlTimes {
    private static final int RUNS = 5;
    private static final int GAMES = 255_168;
    private static final String TABLE = "PLYKIT_BENCHMARK";

    /** The usual way to list the games, a move at a time. Oracle 10g cannot run it. */
    private static final String RECURSIVE_ENDGAMES = """
            WITH RECURSIVE cells(n) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9)),
            games(moves, board, mark, winner) AS (
              SELECT CAST('' AS TEXT), CAST('---------' AS TEXT), CAST('X' AS TEXT), CAST('D' AS TEXT)
              UNION ALL
              SELECT moves || n, SUBSTR(board, 1, n - 1) || mark || SUBSTR(board, n + 1),
                     CASE mark WHEN 'X' THEN 'O' ELSE 'X' END,
                     CASE WHEN SUBSTR(board, (n - 1) / 3 * 3 + n % 3 + 1, 1) = mark
                               AND SUBSTR(board, (n - 1) / 3 * 3 + (n + 1) % 3 + 1, 1) = mark
                            OR SUBSTR(board, (n + 2) % 9 + 1, 1) = mark AND SUBSTR(board, (n + 5) % 9 + 1, 1) = mark
                            OR n IN (1, 5, 9) AND SUBSTR(board, (n + 3) % 12 + 1, 1) = mark
                               AND SUBSTR(board, (n + 7) % 12 + 1, 1) = mark
                            OR n IN (3, 5, 7) AND SUBSTR(board, (n - 1) % 6 + 3, 1) = mark
                               AND SUBSTR(board, (n + 1) % 6 + 3, 1) = mark
                          THEN mark ELSE 'D' END
              FROM games CROSS JOIN cells
              WHERE winner = 'D' AND SUBSTR(board, n, 1) = '-'
            )
            SELECT moves, board, winner FROM games WHERE winner <> 'D' OR LENGTH(moves) = 9""";

    private interface Timed {
        /** Returns the nanoseconds that the statement took. */
        long run(Connection connection) throws SQLException;
    }

    private SqlTimes() {}

    public static void main(String[] servers) throws SQLException {
        var urls = new ArrayList<>(List.of("jdbc:h2:mem:;MODE=Oracle", "jdbc:sqlite::memory:"));
        urls.addAll(List.of(servers));
        System.out.println("| database | endgames query | with INSERT | verdict, empty board | recursive WITH |");
        System.out.println("| --- | --- | --- | --- | --- |");
        for (String url : urls) {
            Dialect dialect = url.startsWith("jdbc:sqlite:")
                    ? Dialect.SQLITE
                    : url.startsWith("jdbc:postgresql:") ? Dialect.POSTGRESQL : Dialect.ORACLE;
            String plainUrl = url.replace(";MODE=Oracle", "");
            List<String> row = List.of(
                    product(url),
                    median(url, connection -> fetch(connection, SqlStatement.ENDGAMES.text(dialect))),
                    median(url, connection -> insert(connection, dialect)),
                    median(url, connection -> verdict(connection, dialect)),
                    url.startsWith("jdbc:oracle:")
                            ? "not run"
                            : median(plainUrl, connection -> fetch(connection, RECURSIVE_ENDGAMES)));
            System.out.println("| " + String.join(" | ", row) + " |");
        }
    }

    private static String product(String url) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url)) {
            var about = connection.getMetaData();
            return about.getDatabaseProductName() + " " + about.getDatabaseMajorVersion() + "."
                    + about.getDatabaseMinorVersion();
        }
    }

    /** Each run has a new connection, since H2 answers a repeated query from a cache. */
    private static String median(String url, Timed timed) throws SQLException {
        double[] nanos = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            try (Connection connection = DriverManager.getConnection(url)) {
                nanos[run] = (double) timed.run(connection);
            }
        }
        return String.format(Locale.ROOT, "%,d ms", (long) Bench.median(nanos) / 1_000_000);
    }

    private static long fetch(Connection connection, String query) throws SQLException {
        long start = System.nanoTime();
        int games = 0;
        int characters = 0;
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            for (; rows.next(); games++) {
                for (int column = 1; column <= 3; column++) {
                    characters += rows.getString(column).length();
                }
            }
        }
        // 1,440 games have five moves, 5,328 six, 47,952 seven, 72,576 eight and 127,872 nine.
        require(games == GAMES && characters == 2_106_288 + 10 * GAMES, games + " games, " + characters + " letters");
        return System.nanoTime() - start;
    }

    private static long insert(Connection connection, Dialect dialect) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(SqlStatement.SCHEMA.text(dialect).replace("TICTACTOE", TABLE));
            try {
                long start = System.nanoTime();
                int games = statement.executeUpdate("INSERT INTO " + TABLE + " " + SqlStatement.ENDGAMES.text(dialect));
                require(games == GAMES, games + " games");
                return System.nanoTime() - start;
            } finally {
                statement.execute("DROP TABLE " + TABLE);
            }
        }
    }

    private static long verdict(Connection connection, Dialect dialect) throws SQLException {
        String query = SqlStatement.VERDICT.text(dialect).replace(":v_BOARD", "?");
        long start = System.nanoTime();
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.setString(1, "---------");
            try (ResultSet row = statement.executeQuery()) {
                require(row.next() && row.getString(1).equals("D"), "no draw on the empty board");
            }
        }
        return System.nanoTime() - start;
    }

    private static void require(boolean right, String found) {
        if (!right) {
            throw new IllegalStateException("wrong answer: " + found);
        }
    }
}
