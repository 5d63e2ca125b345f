package io.plykit.server.store;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static io.plykit.server.store.PostgresqlTest.count;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Events;
import io.plykit.server.Races;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.SteppedClock;
import io.plykit.server.Table;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two servers on one PostgreSQL database. The second reaches it through a cable. */
class SharedDatabaseTest {
    private static final SteppedClock TIME = new SteppedClock();
    private static Service one;
    private static Service two;
    private static Cable cable;

    @BeforeEach
    void startBothAtOnceOnAnEmptyDatabase() throws Exception {
        if (one == null) {
            String url = Engine.POSTGRESQL.newDatabase();
            cable = new Cable(url);
            var second = new FutureTask<>(() -> new Service(cable.url(), TIME));
            new Thread(second).start();
            one = new Service(url, TIME);
            two = second.get();
        }
    }

    @AfterAll
    static void stop() throws Exception {
        if (two != null) {
            one.close();
            two.close();
            cable.close();
        }
    }

    @Test
    void aServerLeavesTheSchemaAloneWhileAnotherIsPreparingIt() throws Exception {
        String url = Engine.POSTGRESQL.newDatabase();
        var start = new FutureTask<>(() -> new Service(url));
        try (Connection other = DriverManager.getConnection(url)) {
            other.createStatement().execute("SELECT pg_advisory_lock(x'706C796B6974'::bigint)");
            new Thread(start).start();
            while (!start.isDone() && count(other, "pg_locks WHERE locktype = 'advisory' AND NOT granted") == 0) {
                Thread.sleep(20);
            }
            assertThat(count(other, "pg_tables WHERE schemaname = 'public'")).isZero();
        }
        try (Service service = start.get()) {
            service.post("/api/games", CHESS).expect(201);
        }
    }

    @Test
    void eitherServerTakesAnyMoveAndBothAnnounceIt() throws Exception {
        Answer game = one.post("/api/games", CHESS);
        String path = "/api/games/" + game.get("id");
        Events onOne = new Events(one.request(path + "/events"));
        Events onTwo = new Events(two.request(path + "/events"));
        String second = two.post(path + "/join", "{\"invite\":\"" + game.get("invite") + "\"}")
                .get("token");
        var table = new Table(one, game.get("id"), game.get("token"), second);
        table.play(0, "e4 e5");
        assertThat(onTwo.next()).hasToString("1 e2e4");
        table.on(two).play(2, "Nf3");
        table.move(1, 2, "g1f3").expect(200);
        table.on(two).resign(2);
        assertThat(onOne.untilClosed()).containsExactly("1 e2e4", "2 e7e5", "3 g1f3", "end resignation");
        assertThat(onTwo.untilClosed()).containsExactly("2 e7e5", "3 g1f3", "end resignation");
    }

    @Test
    void aServerWithAnOldCopyCannotReopenAFinishedGame() {
        Table table = one.table(CHESS);
        table.on(two).play(0, "f3");
        table.play(1, "e5 g4 Qh4#");
        assertThat(table.on(two).move(2, 1, "d5").expect(409).get("ply")).isEqualTo("4");
        assertThat(table.on(two).state().text()).isEqualTo(table.state().text());
    }

    @Test
    void ofSimultaneousDifferentMovesExactlyOneIsPlayed() throws Exception {
        Races.ofDifferentMovesExactlyOneIsPlayed(one, two);
    }

    @Test
    void simultaneousCopiesOfOneMovePlayOnce() {
        Races.copiesOfOneMovePlayOnce(one, two);
    }

    @Test
    void oneOfManyGuestsGetsTheSeat() {
        Races.oneGuestGetsTheSeat(one, two);
    }

    @Test
    void aMateAndAResignationEndTheGameOnce() {
        Races.aMateAndAResignationEndTheGameOnce(one, two);
    }

    @Test
    void aCommitWhoseAnswerIsLostIsAnnouncedAndPlaysOnce() throws Exception {
        Table table = two.table(SMALL);
        Events events = table.watch();
        cable.loseNextCommit();
        table.move(1, 0, "1,1").expect(503);
        assertThat(events.next()).hasToString("1 1,1");
        table.move(1, 0, "1,1").expect(200);
        table.resign(2);
        assertThat(events.untilClosed()).containsExactly("end resignation");
    }

    @Test
    void answers503WhileTheDatabaseIsAwayAndThenCatchesUp() throws Exception {
        Table table = two.table(SMALL);
        Events events = table.watch();
        cable.cut();
        try {
            CompletableFuture<Answer> head =
                    Service.send(two.request("/healthz").method("HEAD", HttpRequest.BodyPublishers.noBody()));
            List.of(
                            table.moveLater(1, 0, "0,0"),
                            two.postLater("/api/games", SMALL),
                            Service.send(two.request(table.path())),
                            Service.send(two.request("/healthz")))
                    .forEach(answer -> answer.join().expect(503));
            assertThat(head.join().status()).isEqualTo(503);
            two.get("/").expect(200);
            table.on(one).play(0, "1,1");
        } finally {
            cable.mend();
        }
        assertThat(events.next()).hasToString("1 1,1");
        Service.await("health", () -> two.get("/healthz").status() == 200);
        table.play(1, "0,0");
    }

    @Test
    void ofAMoveAndAFlagExactlyOneCounts() throws Exception {
        Races.ofAMoveAndAFlagExactlyOneCounts(TIME, one, two);
    }

    @Test
    void theOtherRacesEndAsTheyDoWithoutAClock() throws Exception {
        Races.allWithClocks(one, two);
    }

    @Test
    void anAcceptanceAndAWithdrawalCountOnce() {
        Races.ofAnAcceptanceAndAWithdrawalOneComesFirst(one, two);
    }

    @Test
    void simultaneousRematchesMakeOneGame() {
        Races.rematchesMakeOneGame(one, two);
    }

    @Test
    void aRestartOfOneServerGivesNothingBackAndTheOtherDropsItsFlags() throws Exception {
        Table table;
        try (var stopping = new Service(one.settings.jdbcUrl(), TIME)) {
            table = stopping.table("{\"game\":\"chess\",\"clock\":{\"limit\":5}}");
            table.play(0, "e4 e5");
        }
        TIME.pass(3000, one);
        try (var restarted = new Service(one.settings.jdbcUrl(), TIME)) {
            assertThat(table.on(restarted).play(2, "Nf3").clocks()).containsExactly(2000L, 5000L);
        }
        Events events = table.on(two).watch("Last-Event-ID", "3");
        TIME.pass(5000, one);
        assertThat(events.untilClosed()).containsExactly("end timeout");
    }

    private static Connection lockRowOf(Table table) throws SQLException {
        Connection locker = one.database();
        locker.setAutoCommit(false);
        locker.createStatement().execute("SELECT * FROM plykit_games WHERE id = '" + table.id() + "' FOR UPDATE");
        return locker;
    }

    @Test
    void aLockedRowCostsNeitherItsPlayerNorAnyOtherTime() throws Exception {
        Table locked = one.table("{\"game\":\"chess\",\"clock\":{\"limit\":3}}");
        Table other = one.table("{\"game\":\"chess\",\"clock\":{\"limit\":60}}");
        locked.play(0, "e4 e5");
        other.play(0, "d4 d5");
        TIME.pass(1000, two);
        try (Connection locker = lockRowOf(locked)) {
            CompletableFuture<Answer> blocked = locked.moveLater(1, 2, "Nf3");
            while (count(locker, "plykit_holds") == 0) {
                assertThat(blocked).isNotDone();
                Thread.sleep(20);
            }
            assertThat(other.play(2, "c4").clocks()).containsExactly(59_000L, 60_000L);
            TIME.pass(9000, two);
            blocked.join().expect(503);
        }
        // The page sends it again a little later, and may reach the other server.
        TIME.pass(2000, two);
        assertThat(locked.on(two).play(2, "Nf3").clocks()).containsExactly(2000L, 3000L);
        assertThat(other.on(two).state().clocks()).containsExactly(59_000L, 49_000L);
    }

    @Test
    void aPlayerWhoSendsNoMoveLosesOnTimeOnceTheRowIsFree() throws Exception {
        Table table = one.table("{\"game\":\"chess\",\"clock\":{\"limit\":1}}");
        Table other = one.table("{\"game\":\"chess\",\"clock\":{\"limit\":2}}");
        table.play(0, "e4 e5");
        other.play(0, "e4 e5");
        try (Connection locker = lockRowOf(table)) {
            TIME.pass(2000, two);
            assertThat(other.watch().untilClosed()).endsWith("end timeout");
            assertThat(count(locker, "plykit_holds")).isZero();
        }
        assertThat(table.watch().untilClosed()).endsWith("end timeout");
    }
}
