package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.SQLException;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PostgresTest extends DatabaseContract {
    private static final String SERVER = System.getenv("PLYKIT_TEST_POSTGRES");

    private final String name = "plykit_" + UUID.randomUUID().toString().replace("-", "");

    @Override
    String emptyDatabase() throws SQLException {
        assumeTrue(SERVER != null, "needs a JDBC URL in PLYKIT_TEST_POSTGRES");
        execute(SERVER, "CREATE DATABASE " + name);
        return SERVER.replaceFirst("(//[^/]*/)[^?]*", "$1" + name);
    }

    @Override
    void discardDatabase() throws SQLException {
        execute(SERVER, "DROP DATABASE " + name + " WITH (FORCE)");
    }

    @Test
    void theScriptsRunInPsql() throws Exception {
        assertThat(psql(SqlStatement.VERDICT)).isEqualTo("X3");
        assertThat(psql(SqlStatement.SCHEMA)).isEqualTo("CREATE TABLE");
        assertThat(psql(SqlStatement.ENDGAMES)).endsWith("INSERT 0 255168\nCOMMIT");
        Expected.assertAllEndgames(rows("SELECT * FROM TICTACTOE"));
    }

    @Test
    void aRefusedLoginIsOneLineWithoutThePassword() {
        assertThatThrownBy(() -> TicTacToeDatabase.open(url.split("\\?")[0], "nobody", "hunter2"))
                .message()
                .startsWith("cannot connect to PostgreSQL")
                .contains("nobody")
                .doesNotContain("hunter2")
                .hasLineCount(1);
    }

    private String psql(SqlStatement statement) throws Exception {
        String uri = url.substring("jdbc:".length());
        return Client.run(statement.script(Dialect.POSTGRESQL), "psql", "-XAt", "-v", "ON_ERROR_STOP=1", uri);
    }
}
