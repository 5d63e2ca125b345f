package io.plykit.server.store;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.Game;
import io.plykit.chess.Result;
import io.plykit.chess.codec.GameCode;
import io.plykit.server.Engine;
import io.plykit.server.Events;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.Table;
import java.io.IOException;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class StorageTest {
    @Parameter
    Engine engine;

    private Service service;

    @BeforeEach
    void connect() throws Exception {
        service = engine.service();
    }

    /** Keeps the server from committing a change to this game, until the connection is closed. */
    private Connection block(Table table) throws SQLException {
        Connection connection = service.database();
        connection.setAutoCommit(false);
        connection.createStatement().execute("UPDATE plykit_games SET ply = ply WHERE id = '" + table.id() + "'");
        return connection;
    }

    private static ResultSet row(Connection connection, Table table) throws SQLException {
        ResultSet row = connection.createStatement().executeQuery("""
                SELECT *, (SELECT count(*) FROM plykit_moves WHERE plykit_moves.game = number) AS move_rows
                FROM plykit_games WHERE id = '%s'""".formatted(table.id()));
        assertThat(row.next()).isTrue();
        return row;
    }

    @Test
    void aMoveIsNeitherAnsweredNorAnnouncedBeforeItsCommit() throws Exception {
        Table table = service.table(SMALL);
        try (Events events = table.watch()) {
            CompletableFuture<String> heard = new CompletableFuture<>();
            new Thread(() -> {
                        try {
                            heard.complete(events.next().toString());
                        } catch (IOException e) {
                            heard.completeExceptionally(e);
                        }
                    })
                    .start();
            Connection blocker = block(table);
            CompletableFuture<Answer> answer = table.moveLater(1, 0, "1,1");
            Thread.sleep(400);
            assertThat(answer).isNotDone();
            assertThat(heard).isNotDone();
            blocker.close();
            answer.join().expect(200);
            assertThat(heard.join()).isEqualTo("1 1,1");
        }
    }

    @Test
    void movesThatWaitTogetherShareACommit() throws Exception {
        List<Table> tables =
                Stream.generate(() -> service.table(SMALL)).limit(20).toList();
        double before = service.metric("plykit_commits_total");
        Connection blocker = block(tables.get(0));
        if (engine == Engine.POSTGRESQL) {
            blocker.createStatement().execute("LOCK TABLE plykit_moves");
        }
        List<CompletableFuture<Answer>> answers =
                tables.stream().map(table -> table.moveLater(1, 0, "1,1")).toList();
        Thread.sleep(500);
        blocker.close();
        answers.forEach(answer -> answer.join().expect(200));
        assertThat(service.metric("plykit_commits_total") - before).isBetween(1.0, 19.0);
    }

    @Test
    void aMoveThatCannotBeStoredGets503AndLeavesNoTrace() throws Exception {
        Table table = service.table(SMALL);
        try (Connection connection = service.database()) {
            connection.createStatement().execute("ALTER TABLE plykit_moves RENAME TO elsewhere");
            try {
                assertThat(table.move(1, 0, "1,1").expect(503).header("Retry-After"))
                        .isEqualTo("1");
            } finally {
                connection.createStatement().execute("ALTER TABLE elsewhere RENAME TO plykit_moves");
            }
        }
        assertThat(table.moves()).isEmpty();
        table.play(0, "0,0 1,1");
    }

    @Test
    void keepsOnlyHashesOfTokens() throws Exception {
        Table table = service.table(SMALL);
        try (Connection connection = service.database()) {
            ResultSet row = row(connection, table);
            var sha = MessageDigest.getInstance("SHA-256");
            assertThat(row.getBytes("host_token"))
                    .isEqualTo(sha.digest(table.first().getBytes(UTF_8)));
            assertThat(row.getBytes("guest_token"))
                    .isEqualTo(sha.digest(table.second().getBytes(UTF_8)));
        }
    }

    @Test
    void aFinishedChessGameIsKeptAsItsCodeAndAnotherServerReadsItBack() throws Exception {
        Table table = service.table(CHESS);
        table.play(0, "f3 e5 g4");
        String mate = table.play(3, "Qh4#").text();
        try (Connection connection = service.database()) {
            ResultSet row = row(connection, table);
            assertThat(row.getInt("move_rows")).isZero();
            assertThat(GameCode.of(row.getBytes("code")).decode())
                    .isEqualTo(Game.start()
                            .play("f3")
                            .play("e5")
                            .play("g4")
                            .play("Qh4")
                            .withResult(Result.BLACK_WINS));
        }
        try (var later = new Service(service.settings.jdbcUrl())) {
            Table again = table.on(later);
            assertThat(again.state().text()).isEqualTo(table.state().text());
            assertThat(again.move(2, 3, "d8h4").text()).isEqualTo(mate);
            assertThat(again.watch("Last-Event-ID", "3").untilClosed()).containsExactly("4 d8h4", "end checkmate");
            Answer pgn = later.get(table.path() + "/pgn").expect(200);
            assertThat(pgn.header("Content-Disposition")).startsWith("attachment");
            assertThat(pgn.text()).contains("[Result \"0-1\"]", "1. f3 e5 2. g4 Qh4# 0-1");
        }
    }

    @Test
    void sharesADatabaseWithOtherTablesButRefusesALaterSchema() throws Exception {
        String url = engine.newDatabase();
        try (Connection connection = DriverManager.getConnection(url)) {
            connection.createStatement().execute("CREATE TABLE customers (name text)");
            try (var beside = new Service(url)) {
                beside.table(SMALL).play(0, "1,1");
            }
            connection.createStatement().execute("""
                    INSERT INTO plykit_schema_history
                      (installed_rank, version, description, type, script, installed_by, execution_time, success)
                    VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 'test', 0, true)""");
        }
        assertThatThrownBy(() -> new Service(url)).hasMessageContaining("another release of plykit");
    }
}
