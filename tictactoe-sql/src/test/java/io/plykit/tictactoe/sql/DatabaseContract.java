package io.plykit.tictactoe.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What must hold on every database. */
abstract class DatabaseContract {
    String url;
    TicTacToeDatabase database;

    /** The URL of a database without the table TICTACTOE. */
    abstract String emptyDatabase() throws Exception;

    void discardDatabase() throws Exception {}

    @BeforeEach
    void open() throws Exception {
        url = emptyDatabase();
        database = TicTacToeDatabase.open(url);
    }

    @AfterEach
    void close() throws Exception {
        if (database != null) {
            database.close();
            discardDatabase();
        }
    }

    @Test
    void loadsEveryGameAndThenOnlyTheMissingOnes() throws Exception {
        assertThat(database.load()).isEqualTo(255_168);
        assertThat(database.countByWinner())
                .containsExactly(entry("X", 131_184L), entry("O", 77_904L), entry("D", 46_080L));
        Expected.assertAllEndgames(rows("SELECT * FROM TICTACTOE"));

        execute("DELETE FROM TICTACTOE WHERE MOVES LIKE '1425%' AND LENGTH(MOVES) = 5");
        execute("UPDATE TICTACTOE SET BOARD = 'edited' WHERE MOVES = '3175968'");
        execute("INSERT INTO TICTACTOE VALUES ('mine', 'kept', 'D')");
        assertThat(database.load()).isEqualTo(1);
        assertThat(rows("SELECT * FROM TICTACTOE WHERE MOVES IN ('14253', '3175968', 'mine')"))
                .containsExactlyInAnyOrder("14253,XXXOO----,X", "3175968,edited,X", "mine,kept,D");
        assertThat(rows("SELECT COUNT(*) FROM TICTACTOE")).containsExactly("255169");
    }

    @Test
    void aLoadThatFailsMidwayAddsNothing() throws Exception {
        execute("CREATE TABLE TICTACTOE (MOVES VARCHAR(9) PRIMARY KEY CHECK (MOVES <> '14253'),"
                + " BOARD VARCHAR(9), WINNER VARCHAR(1))");
        assertThatThrownBy(database::load)
                .isInstanceOf(SQLException.class)
                .message()
                .startsWith("cannot load TICTACTOE")
                .containsIgnoringCase("check constraint")
                .hasLineCount(1);
        assertThat(database.countByWinner()).isEmpty();
    }

    @Test
    void refusesATableWithoutAKey() throws Exception {
        execute("CREATE TABLE TICTACTOE (MOVES VARCHAR(9), BOARD VARCHAR(9), WINNER VARCHAR(1))");
        assertThatThrownBy(database::load).hasMessageEndingWith("MOVES is not its primary key");
    }

    @Test
    void verdictsAgreeWithMinimax() throws Exception {
        for (String board : Expected.sampleOfBoards()) {
            assertThat(database.verdict(board)).as(board).isEqualTo(Expected.VERDICTS.get(board));
        }
    }

    @Test
    void readsBoardsAsPeopleTypeThem() throws Exception {
        for (String board : List.of("x-0------", "X_o/.../___", " x.O\u00a0...\r\n---\t", "X - O / - - - / - - -")) {
            assertThat(database.verdict(board)).as(board).isEqualTo("X3");
        }
    }

    @Test
    void saysWhyABoardIsInvalid() throws Exception {
        assertInvalid("nine cells", "", "X-O-----", "X-O-------", "X-O------\0", "');DROP--x", "X".repeat(3000));
        assertInvalid("rows of three", "X-/O---/---", "X O/----/---");
        assertInvalid("one of", "X-O-----?", "X-O----\u00d7-", "'OR'1'='1", "X-O-----%");
        assertInvalid("as many marks", "O--------", "XX-------", "000000000");
        assertInvalid("both sides", "XXXOOO---");
        assertInvalid("O moved after X", "XXXOO-O--");
        assertInvalid("X moved after O", "OOOXX-XX-");
    }

    private void assertInvalid(String reason, String... boards) throws SQLException {
        for (String board : boards) {
            assertThat(database.verdict(board)).as(board).startsWith("INVALID").contains(reason);
        }
    }

    void execute(String sql) throws SQLException {
        execute(url, sql);
    }

    static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    List<String> rows(String query) throws SQLException {
        return rows(url, query);
    }

    static List<String> rows(String url, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            result.setFetchSize(10_000);
            int columns = result.getMetaData().getColumnCount();
            var rows = new ArrayList<String>();
            while (result.next()) {
                var row = new StringJoiner(",");
                for (int column = 1; column <= columns; column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        }
    }
}
