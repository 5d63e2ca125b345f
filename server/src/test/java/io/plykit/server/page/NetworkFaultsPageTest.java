package io.plykit.server.page;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.Service.Answer;
import io.plykit.server.Table;
import io.plykit.server.page.Network.Fault;
import java.io.IOException;
import java.sql.Connection;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** The page behind a network that loses requests, answers and streams. */
class NetworkFaultsPageTest extends BrowserTestBase {
    private Network network;

    @BeforeEach
    void connect() throws IOException {
        network = new Network(service);
    }

    @AfterEach
    void disconnect() throws IOException {
        network.close();
    }

    @Test
    void aMoveMadeOfflineWaitsThroughAReloadAndLocksTheBoard() throws Exception {
        Table table = service.table(CHESS);
        sit(phone, network.site(), table, 1);
        network.cut();
        phone.move("e2e4");
        phone.sees("#offline", "Your move is waiting");
        phone.screenshot("offline-phone");

        network.spoil("/moves", Fault.LOSE_REQUEST);
        network.mend("/api/");
        phone.reload();
        phone.find(".waiting[data-square=e4][data-piece=P]");
        assertThat(phone.each(".movable", "data-square")).isEmpty();
        assertThat(table.moves()).isEmpty();
        network.mend();
        phone.sees(".status", "Black to move");
        assertThat(table.moves()).containsExactly("e2e4");
    }

    @Test
    void aMoveAndAResignationMadeOfflineArriveInOrderAfterLeavingTheGame() throws Exception {
        Table table = service.table(SMALL);
        sit(desktop, network.site(), table, 1);
        network.cut();
        desktop.mark("1,1");
        desktop.press("Resign");
        desktop.press("Yes, resign");
        desktop.sees("#offline", "Your resignation is waiting");
        desktop.press("Chess lab");
        network.mend();
        Service.await("the resignation", () -> table.state().get("status").equals("WON"));
        assertThat(table.moves()).containsExactly("1,1");
    }

    @Test
    void aMoveMadeWhileTheServerIsDownIsPlayedWhenItIsBack() throws Exception {
        String database = Engine.SQLITE.newDatabase();
        int port;
        try (var before = new Service(database)) {
            port = before.port();
            Table table = before.table(SMALL);
            table.play(0, "0,0 1,0 0,1 1,1");
            sit(phone, before.url(""), table, 1);
        }
        phone.sees("#offline", "Connection lost");
        phone.mark("0,2");
        try (var after = new Service(database, port)) {
            phone.sees(".status", "You win");
            assertThat(phone.each(".line", "data-move")).containsExactly("0,0", "0,1", "0,2");
            assertThat(after.metric("plykit_moves_total")).isEqualTo(1);
        }
    }

    @Test
    void aStreamThatDiesInSilenceIsReplaced() throws Exception {
        Table table = service.table(CHESS);
        desktop.open(network.site() + "/");
        desktop.script("const real = setTimeout; window.setTimeout = (action, delay) => real(action, delay / 10)");
        desktop.script("location.hash = arguments[0]", "#/game/" + table.id());
        network.silenceStreams();
        table.play(0, "e4");
        desktop.sees(".moves", "e4");
    }

    @Test
    void sevenTabsWithGamesAllKeepUp() {
        Table table = service.table(CHESS);
        String first = desktop.driver.getWindowHandle();
        sit(desktop, table, 1);
        try {
            for (int tab = 1; tab < 7; tab++) {
                desktop.driver.switchTo().newWindow(WindowType.WINDOW);
                desktop.driver.get(service.url("/#/game/" + table.id()));
                desktop.sees(".status", "Your move");
            }
            desktop.move("e2e4");
            for (String tab : desktop.driver.getWindowHandles()) {
                desktop.driver.switchTo().window(tab);
                desktop.sees(".moves", "e4");
            }
        } finally {
            for (String tab : desktop.driver.getWindowHandles()) {
                if (!tab.equals(first)) {
                    desktop.driver.switchTo().window(tab).close();
                }
            }
            desktop.driver.switchTo().window(first);
        }
    }

    @Test
    void theComputerMovesAfterAFailedHint() throws Exception {
        network.spoil("/hint", Fault.ANSWER_500);
        desktop.open(network.site() + "/");
        desktop.choose("[name=opponent]", "computer");
        desktop.press("Play tic-tac-toe");
        desktop.mark("0,0");
        network.awaitRequests("/hint", 1);
        network.mend();
        desktop.find(".open [data-mark=O]");
    }

    @Test
    void anInviteOutlastsA503AndALostAnswerAndAReload() throws Exception {
        Answer game = service.post("/api/games", CHESS);
        String path = "/api/games/" + game.get("id");
        network.spoil(path + " ", Fault.ANSWER_503);
        network.spoil("/join ", Fault.LOSE_ANSWER);
        phone.open(network.site() + "/#/join/" + game.get("id") + "/" + game.get("invite"));
        phone.sees("main", "Trying again");
        network.mend(path + " ");
        Service.await("the join", () -> service.get(path).get("joined").equals("true"));
        phone.reload();
        network.mend();
        phone.sees(".player + .player", "You");
    }

    @Test
    void aDoubleClickAndALostAnswerMakeOneGame() throws Exception {
        long before = games();
        network.spoil("POST /api/games ", Fault.LOSE_ANSWER);
        desktop.open(network.site() + "/");
        desktop.mouse().doubleClick(desktop.control("Play chess with a friend")).perform();
        desktop.sees("#alert", "Trying again");
        network.mend();
        desktop.sees(".status", "Your move");
        assertThat(games()).isEqualTo(before + 1);
    }

    @Test
    void aRestoredGameGoesBackAndAVanishedOneIsGivenUp() throws Exception {
        Table table = service.table(SMALL);
        table.play(0, "0,0 1,1 2,2 0,2");
        sit(desktop, network.site(), table, 1);
        network.cut();
        desktop.sees("#offline", "Connection lost");
        String number = "(SELECT number FROM plykit_games WHERE id = '" + table.id() + "')";
        execute("DELETE FROM plykit_moves WHERE ply >= 2 AND game = " + number);
        execute("UPDATE plykit_games SET ply = 2 WHERE number = " + number);
        network.mend();
        desktop.until(page -> desktop.each("[data-mark]", "data-move").equals(List.of("0,0", "1,1")));
        desktop.mark("0,1");
        desktop.sees(".status", "O to move");
        table.play(3, "0,2");
        desktop.sees(".status", "Your move");

        network.cut();
        desktop.mark("2,0");
        execute("DELETE FROM plykit_moves WHERE game = " + number);
        execute("DELETE FROM plykit_games WHERE number = " + number);
        network.mend();
        desktop.sees(".status", "no longer on the server");
        desktop.sees("#alert", "Your move was not played");
        assertThat(desktop.script("return Object.keys(localStorage).join()").toString())
                .doesNotContain("unsent");
    }

    private long games() throws Exception {
        try (Connection connection = service.database()) {
            return connection
                    .createStatement()
                    .executeQuery("SELECT count(*) FROM plykit_games")
                    .getLong(1);
        }
    }

    private void execute(String sql) throws Exception {
        try (Connection connection = service.database()) {
            connection.createStatement().execute(sql);
        }
    }
}
