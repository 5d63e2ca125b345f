package io.plykit.server.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.SteppedClock;
import io.plykit.server.Table;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Nobody loses on time to a server that is down, to a dead connection, or while looking at another view. */
class OutagesPageTest extends BrowserTestBase {
    private static String timed(int seconds) {
        return "{\"game\":\"chess\",\"clock\":{\"limit\":" + seconds + "}}";
    }

    @Test
    void whileTheServerIsDownEveryClockIsUnsureAndThenTheWaitingMoveCounts() throws Exception {
        String database = Engine.SQLITE.newDatabase();
        var time = new SteppedClock();
        Table table;
        int port;
        try (var before = new Service(database, 0, time)) {
            port = before.port();
            table = before.table(timed(60));
            table.play(0, "e4 e5");
            time.pass(59_000, before);
            sit(phone, before.url(""), table, 1);
            sit(desktop, before.url(""), table, 2);
        }
        phone.move("g1f3");
        phone.sees("#offline", "The clock is unsure");
        phone.sees(".clock[data-unsure]", "?");
        desktop.sees(".clock[data-unsure]", "?");
        phone.screenshot("unsure-clock-phone");
        time.jump(30_000);
        try (var after = new Service(database, port, time)) {
            time.pass(3000, after);
            desktop.sees(".status", "Your move");
            assertThat(table.on(after).state().clocks().get(0)).isEqualTo(1000);
            phone.doesNotSee("[data-unsure]");
        }
    }

    @Test
    void aHeldClockStandsStillAndSaysWhy() throws Exception {
        var time = new SteppedClock();
        try (var own = new Service(Engine.SQLITE.newDatabase(), time)) {
            Table table = own.table(timed(9));
            table.play(0, "e4 e5");
            sit(desktop, own.url(""), table, 1);
            time.jump(2000);
            desktop.sees("#offline", "the clock is held");
            desktop.sees(".clock", "0:09.0");
            desktop.screenshot("held-clock");
            time.pass(5000, own);
            desktop.doesNotSee("#offline");
        }
    }

    /** If each dead connection cost a timeout of its own, this would outlast the browser's wait. */
    @Test
    @Tag("firefox")
    void aTimedGameGoesOnSoonAfterAllConnectionsDieInSilence() throws Exception {
        Table table = service.table(timed(600));
        table.play(0, "e4");
        try (var network = new Network(service)) {
            sit(desktop, network.site(), table, 1);
            network.awaitRequests("heartbeat=1", 1);
            long probes = network.count("HEAD ");
            network.silenceAll();
            assertThat(network.connections()).isGreaterThan(3);
            table.play(1, "e5");
            desktop.sees(".status", "Your move");
            network.silenceAll();
            desktop.move("g1f3");
            Service.await("the move", () -> table.moves().size() == 3);
            assertThat(network.count("HEAD ")).isGreaterThan(probes);
        }
    }

    @Test
    void aHostWhoHasLeftTheGameIsToldThatTheirClockRuns() {
        Table table = service.table(timed(600));
        table.play(0, "e4");
        phone.open(service.url("/"));
        keepSeat(phone, table, 1);
        phone.reload();
        phone.sees(".recent li", "Black to move");
        table.play(1, "e5");
        phone.sees(".recent li", "Your move, and your clock is running");
        phone.screenshot("reminder-phone");
        phone.script("location.hash = '#/solve'");
        phone.find("[data-section=solve][aria-current]");
        phone.until(page -> page.getTitle().startsWith("Your clock is running"));
        phone.press("Go to the game");
        phone.move("g1f3");
        phone.doesNotSee("#reminder");
    }

    @Test
    void theComputerHasNoFlagAndMovesWhileAnotherViewIsOpen() throws Exception {
        var time = new SteppedClock();
        try (var own = new Service(Engine.SQLITE.newDatabase(), time);
                var network = new Network(own)) {
            desktop.open(network.site() + "/");
            desktop.choose("[name=opponent]", "computer");
            desktop.choose(".offer + .offer [name=time]", "60+0");
            desktop.press("Play tic-tac-toe");
            desktop.mark("0,0");
            desktop.find(".open [data-mark=O]");
            String game = "/api/games/" + desktop.driver.getCurrentUrl().replaceFirst(".*/", "");
            network.spoil("/hint", Network.Fault.LOSE_REQUEST);
            desktop.mark("0,1");
            desktop.sees(".status", "O to move");
            desktop.driver.get("about:blank");
            time.pass(61_000, own);
            assertThat(own.get(game).get("status")).isEqualTo("PLAYING");

            network.mend();
            desktop.open(network.site() + "/#/lab");
            desktop.sees("#reminder", "Your clock is running");
            assertThat(own.get(game).get("ply")).isEqualTo("4");
        }
    }
}
