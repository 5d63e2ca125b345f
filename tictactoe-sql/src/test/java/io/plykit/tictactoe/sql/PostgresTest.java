package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class PostgresTest extends DatabaseContract {
    private PostgresDatabase scratch;

    @Override
    String emptyDatabase() throws SQLException {
        scratch = new PostgresDatabase();
        return scratch.url;
    }

    @Override
    void discardDatabase() throws SQLException {
        scratch.close();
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
        return scratch.psql(statement.script(Dialect.POSTGRESQL));
    }
}
