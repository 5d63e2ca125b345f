package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs only when PLYKIT_TEST_ORACLE holds the JDBC URL of a schema in which it may make and drop TICTACTOE. */
@Tag("oracle")
class OracleTest extends DatabaseContract {
    @Override
    String emptyDatabase() throws SQLException {
        url = System.getenv("PLYKIT_TEST_ORACLE");
        assertThat(hasTable())
                .as("a table TICTACTOE is there, which these tests would drop")
                .isFalse();
        return url;
    }

    @Override
    void discardDatabase() throws SQLException {
        if (hasTable()) {
            execute("DROP TABLE TICTACTOE PURGE");
        }
    }

    @Test
    void theQueryFor10gGivesTheSameGames() throws Exception {
        Expected.assertAllEndgames(rows(SqlStatement.ENDGAMES.text(Dialect.ORACLE10G)));
    }

    private boolean hasTable() throws SQLException {
        return !rows("SELECT 1 FROM user_tables WHERE table_name = 'TICTACTOE'").isEmpty();
    }
}
