package io.plykit.tictactoe.sql;

import static io.plykit.tictactoe.sql.DatabaseContract.execute;
import static io.plykit.tictactoe.sql.DatabaseContract.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the Oracle text as it is written, on PostgreSQL with the Oracle types and functions of the orafce extension. */
class OrafceTest {
    private PostgresDatabase database;

    @BeforeEach
    void open() throws SQLException {
        database = new PostgresDatabase();
        assumeFalse(
                rows(database.url, "SELECT name FROM pg_available_extensions WHERE name = 'orafce'")
                        .isEmpty(),
                "needs the orafce extension");
        execute(database.url, "CREATE EXTENSION orafce");
        // Where both have a function of one name, as with SUBSTR, Oracle's is found first.
        execute(database.url, "ALTER DATABASE " + database.name + " SET search_path = public, oracle, pg_catalog");
    }

    @AfterEach
    void close() throws SQLException {
        if (database != null) {
            database.close();
        }
    }

    @Test
    void theScriptFor10gInsertsEveryGame() throws Exception {
        assertThat(database.psql(SqlStatement.ENDGAMES.script(Dialect.ORACLE10G)))
                .contains("INSERT 0 255168");
        Expected.assertAllEndgames(rows(database.url, "SELECT * FROM TICTACTOE"));
    }

    @Test
    void verdictsAgreeWithMinimax() throws SQLException {
        var expected = new HashMap<>(Map.of(
                "x.0______", "X3",
                "", "INVALID: a board has nine cells, in rows of three",
                "X-O-----?", "INVALID: a cell must be one of XxOo0-._",
                "XXXOOO---", "INVALID: both sides have a line"));
        Expected.sampleOfBoards().forEach(board -> expected.put(board, Expected.VERDICTS.get(board)));
        String query = SqlStatement.VERDICT.text(Dialect.ORACLE).replace(SqlStatement.PARAMETER, "?");
        try (var connection = DriverManager.getConnection(database.url);
                var statement = connection.prepareStatement(query)) {
            for (String board : expected.keySet()) {
                statement.setString(1, board);
                var row = statement.executeQuery();
                row.next();
                assertThat(row.getString(1)).as(board).isEqualTo(expected.get(board));
            }
        }
    }
}
