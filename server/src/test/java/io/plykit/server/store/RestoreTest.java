package io.plykit.server.store;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Events;
import io.plykit.server.Service;
import io.plykit.server.SteppedClock;
import io.plykit.server.Table;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The database is put back to a backup, or is found damaged, while its server runs. */
@ParameterizedClass
@EnumSource(Engine.class)
class RestoreTest {
    @Parameter
    Engine engine;

    @TempDir
    Path folder;

    private Service service;

    @BeforeEach
    void connect() throws Exception {
        service = engine.service();
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = service.database()) {
            connection.createStatement().executeUpdate(sql);
        }
    }

    private void backUp() throws SQLException {
        execute(engine == Engine.SQLITE ? "VACUUM INTO '" + folder.resolve("copy.db") + "'" : """
                DROP TABLE IF EXISTS saved_games, saved_moves, saved_clock;
                CREATE TABLE saved_clock AS TABLE plykit_clock;
                CREATE TABLE saved_games AS TABLE plykit_games;
                CREATE TABLE saved_moves AS TABLE plykit_moves""");
    }

    private void restore() throws SQLException {
        execute(engine == Engine.SQLITE ? "restore from " + folder.resolve("copy.db") : """
                DELETE FROM plykit_games;
                DELETE FROM plykit_moves;
                UPDATE plykit_clock SET (millis, noted_at) = (SELECT millis, noted_at FROM saved_clock);
                INSERT INTO plykit_games OVERRIDING SYSTEM VALUE TABLE saved_games;
                INSERT INTO plykit_moves TABLE saved_moves;
                DO $$ BEGIN
                  PERFORM setval(pg_get_serial_sequence('plykit_games', 'number'), max(number)) FROM saved_games;
                END $$""");
    }

    @Test
    void aMoveInAVanishedGameDoesNotLandInTheOneThatTookItsRow() throws Exception {
        service.table(SMALL);
        backUp();
        Table vanished = service.table(SMALL);
        Events events = vanished.watch();
        restore();
        Table successor = service.table(SMALL);
        vanished.move(1, 0, "1,1").expect(404);
        assertThat(successor.moves()).isEmpty();
        assertThat(events.untilClosed()).isEmpty();
    }

    @Test
    void aResentMoveThatTheBackupLacksIsStoredAgain() throws Exception {
        Table table = service.table(CHESS);
        table.play(0, "e4");
        backUp();
        table.play(1, "e5 Nf3");
        restore();
        table.play(1, "e5");
        assertThat(table.moves()).containsExactly("e2e4", "e7e5");
        try (Connection connection = service.database()) {
            var row = connection
                    .createStatement()
                    .executeQuery("SELECT ply FROM plykit_games WHERE id = '" + table.id() + "'");
            row.next();
            assertThat(row.getInt(1)).isEqualTo(2);
        }
    }

    @Test
    void aGameShowsItsEarlierPlyAndItsWatchersGoBackWithIt() throws Exception {
        Table table = service.table(SMALL);
        table.play(0, "0,0");
        backUp();
        table.play(1, "1,1 2,2");
        Events plain = table.watch("Last-Event-ID", "3");
        Events asking = new Events(service.request(table.path() + "/events?state=true&after=3"));
        assertThat(asking.next().data().get("ply").asInt()).isEqualTo(3);
        restore();
        assertThat(table.move(2, 3, "0,1").expect(409).get("ply")).isEqualTo("1");
        assertThat(asking.nextWith("\"restored\":true").data().get("ply").asInt())
                .isEqualTo(1);
        table.play(1, "2,2");
        table.resign(1);
        assertThat(plain.untilClosed()).containsExactly("2 2,2", "end resignation");
    }

    @Test
    void aMoveJustAfterARestoreIsChargedNothingOfTheTimeSinceTheBackup() throws Exception {
        var time = new SteppedClock();
        try (var timed = new Service(engine.newDatabase(), time)) {
            service = timed;
            Table table = timed.table("{\"game\":\"chess\",\"clock\":{\"limit\":60}}");
            table.play(0, "e4 e5");
            time.pass(1000, timed);
            backUp();
            time.pass(20_000, timed);
            restore();
            assertThat(table.play(2, "Nf3").clocks()).containsExactly(59_000L, 60_000L);
            time.pass(2000, timed);
            assertThat(table.state().clocks()).containsExactly(59_000L, 58_000L);
        }
    }

    @Test
    void aFinishedGameIsOpenAgain() throws Exception {
        Table table = service.table(CHESS);
        table.play(0, "f3 e5 g4");
        backUp();
        table.play(3, "Qh4#");
        restore();
        assertThat(table.state().get("status")).isEqualTo("PLAYING");
        table.play(3, "d5");
    }

    @Test
    void aCopyIsNotContinuedWithMovesThatFollowOtherMoves() throws Exception {
        Table table = service.table(SMALL);
        backUp();
        table.play(0, "0,0");
        restore();
        try (var other = new Service(service.settings.jdbcUrl())) {
            table.on(other).play(0, "2,2 1,1");
        }
        table.move(1, 2, "2,2").expect(422);
        assertThat(table.moves()).containsExactly("2,2", "1,1");
    }

    @Test
    void aDamagedGameOpensAsFarAsItsMovesGoAndPlaysOn() throws Exception {
        for (String damage : new String[] {"DELETE FROM plykit_moves", "UPDATE plykit_moves SET move = 'e2e4'"}) {
            Table table = service.table(Service.HUGE);
            table.fill(4);
            execute(damage + " WHERE ply = 1 AND game = (SELECT number FROM plykit_games WHERE id = '" + table.id()
                    + "')");
            assertThat(table.moves()).containsExactly("0,0");
            table.play(1, "5,5 6,6");
            assertThat(table.moves()).containsExactly("0,0", "5,5", "6,6");
        }
    }
}
