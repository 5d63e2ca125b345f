package io.plykit.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.codec.GameCode;
import io.plykit.server.Engine;
import io.plykit.server.Events;
import io.plykit.server.Races;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.SteppedClock;
import io.plykit.server.Table;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class ClocksTest {
    private static final String BLITZ = "{\"game\":\"chess\",\"clock\":{\"limit\":5,\"increment\":2}}";
    private static final SteppedClock TIME = new SteppedClock();
    private static Service service;

    @Parameter
    Engine engine;

    /** Started by the first test, so that without PostgreSQL each test is reported as skipped. */
    @BeforeEach
    void start() throws Exception {
        if (service == null) {
            service = new Service(engine.newDatabase(), TIME);
        }
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        if (service != null) {
            service.close();
            service = null;
        }
    }

    private static void restartAfter(long millis) throws Exception {
        service.close();
        TIME.jump(millis);
        service = new Service(service.settings.jdbcUrl(), TIME);
    }

    private static String stored(Table table, String column) {
        try (Connection connection = service.database()) {
            ResultSet row = connection
                    .createStatement()
                    .executeQuery("SELECT " + column + " FROM plykit_games WHERE id = '" + table.id() + "'");
            row.next();
            return row.getString(1);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void clocksStartOnceBothHaveMovedAndEachMoveEarnsItsIncrement() throws Exception {
        Table table = service.table(BLITZ);
        TIME.pass(6000, service);
        assertThat(table.play(0, "e4").clocks()).containsExactly(5000L, 5000L);
        TIME.pass(6000, service);
        assertThat(table.play(1, "e5").clocks()).containsExactly(5000L, 5000L);
        TIME.pass(1250, service);
        assertThat(table.state().clocks()).containsExactly(3750L, 5000L);
        assertThat(table.play(2, "Nf3").clocks()).containsExactly(5750L, 5000L);
        TIME.pass(4999, service);
        assertThat(table.play(3, "Nc6").clocks()).containsExactly(5750L, 2001L);
        TIME.pass(700, service);
        assertThat(table.resign(2).clocks()).containsExactly(5050L, 2001L);
        TIME.pass(6000, service);
        assertThat(table.state().clocks()).containsExactly(5050L, 2001L);
        assertThat(service.get(table.path() + "?ply=3").clocks()).containsExactly(5750L, 5000L);
        try (Events events = table.watch("Last-Event-ID", "2")) {
            assertThat(events.next().data().get("clocks")).hasToString("[5750,5000]");
            assertThat(events.next().data().get("clocks")).hasToString("[5750,2001]");
            assertThat(events.next().data().get("clocks")).hasToString("[5050,2001]");
        }
    }

    @Test
    void aResentMoveIsChargedOnceEvenAfterTheGameHasBecomeACode() throws Exception {
        Table table = service.table(BLITZ);
        table.play(0, "e4 e5");
        TIME.pass(1234, service);
        String first = table.play(2, "Nf3").text();
        TIME.pass(1000, service);
        assertThat(table.play(2, "g1f3").text()).isEqualTo(first);
        assertThat(table.state().clocks()).containsExactly(5766L, 4000L);
        String last = table.resign(2).text();
        restartAfter(0);
        assertThat(table.on(service).play(2, "Nf3").text()).isEqualTo(first);
        assertThat(table.on(service).state().text()).isEqualTo(last);
    }

    @Test
    void aFlagFallsWithNobodyConnectedInAGameThatIsNotInMemory() throws Exception {
        Table before = service.table("{\"game\":\"tictactoe\",\"clock\":{\"limit\":2}}");
        before.play(0, "0,0 1,1 0,1");
        restartAfter(0);
        TIME.pass(2000, service);
        Service.await("the flag", () -> "timeout".equals(stored(before, "reason")));
        Table table = before.on(service);
        assertThat(table.state().text()).contains("\"status\":\"WON\",\"winner\":1,\"reason\":\"timeout\"");
        assertThat(table.state().clocks()).containsExactly(2000L, 0L);
        table.move(2, 3, "0,2").expect(422);
        assertThat(table.move(1, 2, "0,1").get("status")).isEqualTo("PLAYING");
    }

    @Test
    void aFlagIsStoredBeforeItIsAnnounced() throws Exception {
        Table table = service.table(BLITZ);
        table.play(0, "e4 e5");
        try (Events events = table.watch("Last-Event-ID", "2")) {
            TIME.pass(5000, service);
            assertThat(events.next()).hasToString("end timeout");
            assertThat(stored(table, "reason")).isEqualTo("timeout");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/8/8/8/8/Q3K3    | DRAW | 0
            n3k3/8/8/8/8/8/8/Q3K3   | DRAW | 0
            n3k3/8/8/8/8/8/8/R3K3   | WON  | 2
            b3k3/8/8/8/8/8/8/R3K3   | DRAW | 0
            b3k3/8/8/8/8/8/P7/4K3   | WON  | 2
            b3k3/8/8/8/8/8/8/B3K3   | WON  | 2
            4k3/p7/8/8/8/8/8/4K3    | WON  | 2
            """)
    void aFlagIsADrawIfTheOtherSideCannotMate(String board, String status, String winner) {
        Table table = service.table("{\"game\":\"chess\",\"clock\":{\"limit\":1},\"fen\":\"" + board + " w - - 0 1\"}");
        table.play(0, "Kd1 Kf7");
        TIME.pass(1000, service);
        table.move(1, 2, "Kc1").expect(422);
        assertThat(table.state().text())
                .contains("\"status\":\"" + status + "\",\"winner\":" + winner + ",\"reason\":\"timeout\"");
    }

    @Test
    void theQuietBeforeTheFirstClockStartsIsNoOutage() throws Exception {
        try (var quiet = new Service(engine.newDatabase(), TIME)) {
            Table table = quiet.table(BLITZ);
            table.play(0, "e4");
            TIME.jump(900);
            table.play(1, "e5");
            TIME.jump(200);
            TIME.pass(0, quiet);
            assertThat(table.state().clocks()).containsExactly(4800L, 5000L);
        }
    }

    @Test
    void afterAStopTheClockIsHeldForFiveSeconds() throws Exception {
        Table before = service.table(BLITZ);
        before.play(0, "e4 e5");
        TIME.pass(1500, service);
        restartAfter(3_600_000);
        Table table = before.on(service);
        assertThat(table.state().clocks()).containsExactly(3500L, 5000L);
        TIME.pass(4000, service);
        assertThat(table.state().clocks()).containsExactly(3500L, 5000L);
        assertThat(table.state().get("heldFor")).isEqualTo("1000");
        TIME.pass(1500, service);
        assertThat(table.state().get("heldFor")).isNull();
        assertThat(table.play(2, "Nf3").clocks()).containsExactly(5000L, 5000L);
    }

    @Test
    void aHoldEndsWithTheMoveAndASecondOutageAddsNoTime() throws Exception {
        Table table = service.table(BLITZ);
        table.play(0, "e4 e5");
        TIME.pass(4900, service);
        for (int outage = 0; outage < 2; outage++) {
            TIME.jump(10_000);
            TIME.pass(3000, service);
        }
        assertThat(table.play(2, "Nf3").clocks()).containsExactly(2100L, 5000L);
        TIME.pass(1000, service);
        assertThat(table.state().clocks()).containsExactly(2100L, 4000L);
    }

    @Test
    void watchersHearOfAHoldAndOfTheFlagAfterIt() throws Exception {
        Table table = service.table(BLITZ);
        table.play(0, "e4 e5");
        try (var events = new Events(service.request(table.path() + "/events?state=true&after=2"))) {
            TIME.jump(2000);
            TIME.pass(0, service);
            assertThat(events.nextWith("\"heldFor\":5000").data().get("clocks")).hasToString("[5000,5000]");
            TIME.pass(9999, service);
            assertThat(table.state().clocks()).containsExactly(1L, 5000L);
            TIME.pass(1, service);
            assertThat(events.untilClosed()).endsWith("end timeout");
        }
    }

    @Test
    void anUntimedGuestNeverLosesOnTimeInTheGameOrItsRematch() {
        Table table =
                service.table("{\"game\":\"chess\",\"clock\":{\"limit\":2,\"increment\":1},\"untimedGuest\":true}");
        table.play(0, "e4 e5 Nf3");
        TIME.pass(4000, service);
        assertThat(table.play(3, "Nc6").clocks()).containsExactly(3000L, 2000L);
        TIME.pass(3000, service);
        assertThat(table.resign(2).text()).contains("\"winner\":2,\"reason\":\"timeout\"");
        assertThat(service.get("/api/games/" + table.rematch(1).get("id")).get("untimedSeat"))
                .isEqualTo("1");
    }

    @Test
    void theTimeWhileMovesCannotBeStoredIsGivenBack() throws Exception {
        Table table = service.table("{\"game\":\"chess\",\"clock\":{\"limit\":1}}");
        table.play(0, "e4 e5");
        TIME.pass(600, service);
        try (Connection connection = service.database()) {
            connection.createStatement().execute("ALTER TABLE plykit_moves RENAME TO elsewhere");
            try {
                for (int step = 0; step < 4; step++) {
                    TIME.jump(500);
                    service.get("/healthz").expect(503);
                    table.move(1, 2, "Nf3").expect(503);
                }
            } finally {
                connection.createStatement().execute("ALTER TABLE elsewhere RENAME TO plykit_moves");
            }
        }
        assertThat(table.play(2, "Nf3").clocks()).containsExactly(400L, 1000L);
    }

    @Test
    void ofAMoveAndAFlagExactlyOneCounts() throws Exception {
        Races.ofAMoveAndAFlagExactlyOneCounts(TIME, service);
    }

    @Test
    void theOtherRacesEndAsTheyDoWithoutAClock() throws Exception {
        Races.allWithClocks(service);
    }

    @Test
    void theCodeAndThePgnHoldTheClocks() throws Exception {
        Table table = service.table(BLITZ);
        table.play(0, "e4 e5");
        TIME.pass(750, service);
        table.play(2, "Nf3");
        TIME.pass(5000, service);
        assertThat(table.resign(1).get("reason")).isEqualTo("timeout");
        assertThat(service.get(table.path() + "/pgn").text())
                .contains("[TimeControl \"5+2\"]", "[Termination \"Time forfeit\"]")
                .containsIgnoringWhitespaces(
                        "1. e4 { [%clk 0:00:05] } 1... e5 { [%clk 0:00:05] } 2. Nf3 { [%clk 0:00:06] } 1-0");
        Answer code = service.get(table.path() + "/code").expect(200);
        assertThat(GameCode.parse(code.get("code")).decode().clocks()).endsWith(Optional.of(Duration.ofSeconds(6)));
    }
}
