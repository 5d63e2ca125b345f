package io.plykit.server.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.SteppedClock;
import io.plykit.server.Table;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Clocks, names, colours, draw offers and rematches. */
class TimedGamesPageTest extends BrowserTestBase {
    private static String timed(int seconds) {
        return "{\"game\":\"chess\",\"clock\":{\"limit\":" + seconds + ",\"increment\":0}}";
    }

    private static int secondsShown(Browser browser, int seat) {
        String[] parts =
                browser.find(".clock[data-seat='" + seat + "']").getText().split("[:?]");
        return 60 * Integer.parseInt(parts[0]) + Integer.parseInt(parts[1]);
    }

    @Test
    void friendsChooseNamesAColourAndAClockThenAgreeADrawAndPlayAgain() {
        phone.open(service.url("/"));
        phone.type("name", "<b>Ann</b>");
        phone.choose("[name=color]", "black");
        phone.choose("[name=time]", "180+2");
        phone.press("Play chess with a friend");
        desktop.open(phone.value("invite"));
        desktop.sees("main", "<b>Ann</b> invites you to play");
        desktop.sees("main", "Chess, 3+2. You play White.");
        desktop.type("name", "Bo");
        desktop.press("Join the game");
        phone.sees(".player", "Bo");
        desktop.sees(".player + .player", "<b>Ann</b>");
        assertThat(secondsShown(desktop, 1)).isEqualTo(180);
        alternate("e2e4 e7e5");
        phone.find(".clock[data-seat='1'][data-running]");

        phone.press("Offer a draw");
        desktop.sees("#offer", "<b>Ann</b> offers a draw");
        desktop.screenshot("draw-offer");
        phone.sees("#offer", "You have offered a draw");
        phone.screenshot("draw-offer-phone");
        desktop.press("Decline");
        phone.doesNotSee("#offer");
        desktop.press("Offer a draw");
        phone.press("Accept the draw");
        desktop.sees(".status", "Draw by agreement");

        phone.press("Rematch");
        phone.sees(".panel", "Waiting for your friend");
        desktop.sees("#offer", "would like a rematch");
        desktop.press("Rematch");
        desktop.sees(".status", "White to move");
        phone.sees(".player + .player", "Bo");
        phone.move("d2d4");
        desktop.sees(".status", "Your move");
    }

    @Test
    void aClockKeepsTheServersTimeThroughAWrongSystemTimeAHiddenTabAndAReload() throws Exception {
        Table table = service.table(timed(600));
        table.play(0, "e4 e5");
        sit(desktop, table, 1);
        desktop.script("""
                window.Date = class extends Date { static now() { return super.now() + 3_600_000; } };""");
        int first = secondsShown(desktop, 1);
        desktop.until(page -> secondsShown(desktop, 1) < first);
        assertShowsTheServersTime(table);

        String game = desktop.driver.getWindowHandle();
        desktop.driver.switchTo().newWindow(WindowType.TAB);
        int hiddenAt = secondsOnServer(table);
        Service.await("time to pass", () -> secondsOnServer(table) < hiddenAt - 2);
        desktop.driver.close();
        desktop.driver.switchTo().window(game);
        assertShowsTheServersTime(table);

        desktop.reload();
        assertShowsTheServersTime(table);
        assertThat(secondsShown(desktop, 2)).isEqualTo(600);
    }

    private static int secondsOnServer(Table table) {
        return table.state().json().get("clocks").get(0).asInt() / 1000;
    }

    /** The page is behind the server by the time that an answer takes, and a second allows for that. */
    private static void assertShowsTheServersTime(Table table) {
        desktop.until(page -> Math.abs(secondsShown(desktop, 1) - secondsOnServer(table)) <= 1);
    }

    @Test
    void aFlagFallsOnTheScreen() {
        Table table = service.table(timed(1));
        sit(phone, table, 2);
        table.play(0, "e4");
        phone.move("e7e5");
        phone.sees(".status", "You win on time");
        phone.sees(".clock", "0:00.0");
    }

    @Test
    void thePromotionChooserClosesWhenTheFlagFalls() throws Exception {
        var time = new SteppedClock();
        try (var own = new Service(Engine.SQLITE.newDatabase(), time)) {
            Table table = own.table(timed(5));
            table.play(0, "e4 f5 exf5 g6 fxg6 Nf6 gxh7 Ng8");
            sit(desktop, own.url(""), table, 1);
            desktop.drag(desktop.mouse(), "h7g8");
            desktop.control("white queen");
            time.pass(5000, own);
            desktop.doesNotSee("dialog");
            desktop.sees(".status", "Black wins on time");
        }
    }

    @Test
    void theComputerTakesARematchAndStartsIt() {
        desktop.open(service.url("/"));
        desktop.choose("[name=opponent]", "computer");
        desktop.choose(".offer + .offer [name=time]", "custom");
        desktop.press("Play tic-tac-toe");
        desktop.press("Resign");
        desktop.press("Yes, resign");
        desktop.press("Rematch");
        desktop.find(".open [data-mark=X]");
        desktop.sees(".player + .player", "You");
        desktop.sees("h1", "10+0");
    }

    @Test
    void aChess960GameFromAFenStartsWithBlackAndCastles() {
        Table table = service.table("""
                {"game":"chess","variant":"chess960","fen":"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R b AHah - 0 12"}""");
        sit(desktop, table, 2);
        desktop.drag(desktop.mouse(), "b8a8");
        desktop.sees(".moves li", "O-O-O");
        desktop.sees(".moves .number", "12");
        sit(desktop, table, 1);
        desktop.move("b1g1");
        desktop.find("[data-square=f1][data-piece=R]");
    }

    @Test
    void aBadFenIsExplained() {
        desktop.open(service.url("/"));
        desktop.choose("[name=position]", "fen");
        desktop.type("fen", "8/8/8/8/8/8/8/8 w - - 0 1");
        desktop.press("Play chess with a friend");
        desktop.sees("#alert", "That FEN cannot be played: each side needs exactly one king.");
        desktop.type("fen", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
        desktop.press("Play chess with a friend");
        desktop.find(".movable[data-square=e1]");
    }
}
