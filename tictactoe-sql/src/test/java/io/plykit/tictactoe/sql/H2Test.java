package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.DriverManager;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class H2Test extends DatabaseContract {
    @Override
    String emptyDatabase() {
        return "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=Oracle";
    }

    @Test
    void theQueryFor10gGivesTheSameGames() throws Exception {
        Expected.assertAllEndgames(rows(SqlStatement.ENDGAMES.text(Dialect.ORACLE10G)));
    }

    @Test
    void withoutItsQueryCacheH2AnswersEachBoardFromTheSameText() throws Exception {
        String query = SqlStatement.VERDICT.text(Dialect.ORACLE).replace(":v_BOARD", "?");
        try (var connection = DriverManager.getConnection("jdbc:h2:mem:;MODE=Oracle;QUERY_CACHE_SIZE=0")) {
            for (String board : List.of("X-O------", "XX-OO----", "XXXOO----")) {
                try (var statement = connection.prepareStatement(query)) {
                    statement.setString(1, board);
                    var row = statement.executeQuery();
                    row.next();
                    assertThat(row.getString(1)).isEqualTo(Expected.VERDICTS.get(board));
                }
            }
        }
    }

    @Test
    void aUrlWithoutOracleModeWillDo() throws Exception {
        try (var plain = TicTacToeDatabase.open("jdbc:h2:mem:")) {
            assertThat(plain.verdict("X-O------")).isEqualTo("X3");
        }
    }
}
