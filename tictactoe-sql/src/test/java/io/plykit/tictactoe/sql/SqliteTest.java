package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteTest extends DatabaseContract {
    @TempDir
    Path folder;

    @Override
    String emptyDatabase() {
        return "jdbc:sqlite:" + folder.resolve("games.db");
    }

    @Test
    void theScriptsRunInSqlite3() throws Exception {
        assertThat(sqlite3(SqlStatement.VERDICT)).isEqualTo("X3");
        assertThat(sqlite3(SqlStatement.SCHEMA)).isEmpty();
        assertThat(database.countByWinner()).isEmpty();
        assertThat(sqlite3(SqlStatement.ENDGAMES)).isEmpty();
        Expected.assertAllEndgames(rows("SELECT * FROM TICTACTOE"));
    }

    @Test
    void aBoardIsInvalidExactlyIfPlayCannotReachIt() throws Exception {
        var random = new Random(9);
        boolean all = "all".equals(System.getProperty("plykit.verdicts"));
        for (int i = 0; i < (all ? 19_683 : 500); i++) {
            String digits = Integer.toString(19_683 + (all ? i : random.nextInt(19_683)), 3);
            String board =
                    digits.substring(1).replace('0', '-').replace('1', 'X').replace('2', 'O');
            assertThat(database.verdict(board)).as(board).startsWith(Expected.VERDICTS.getOrDefault(board, "INVALID"));
        }
    }

    private String sqlite3(SqlStatement statement) throws Exception {
        return Client.run(statement.script(Dialect.SQLITE), "sqlite3", "-bail", folder + "/games.db");
    }
}
