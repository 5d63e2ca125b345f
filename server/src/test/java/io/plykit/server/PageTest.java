package io.plykit.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.codec.GameCodec;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The page in two real browsers: one the size of a desktop, and one of a phone. */
class PageTest {
    private static Browser desktop;
    private static Browser phone;
    private Service service;

    @BeforeEach
    void start() throws Exception {
        if (phone == null) {
            desktop = new Browser(1280, 800);
            phone = new Browser(360, 740);
        }
        service = Engine.SQLITE.service();
    }

    @AfterEach
    void nothingBrokeOnTheWay() {
        if (phone != null) {
            assertThat(desktop.complaints()).isEmpty();
            assertThat(phone.complaints()).isEmpty();
            phone.fitsItsScreen();
        }
    }

    @AfterAll
    static void stop() {
        if (phone != null) {
            desktop.close();
            phone.close();
        }
    }

    private static void invite(Service service, String game) {
        desktop.open(service.url("/"));
        desktop.press(game);
        phone.open(desktop.value("invite"));
        desktop.sees(".players", "Your friend");
    }

    private static void alternate(String moves) {
        Browser mover = desktop;
        for (String move : moves.split(" ")) {
            mover.move(move);
            mover = mover == desktop ? phone : desktop;
        }
    }

    @Test
    void friendsPlayChessThroughAReloadAPromotionAndAResignation() {
        invite(service, "Play chess with a friend");
        desktop.click(".movable[data-square=g1]");
        assertThat(desktop.each(".target", "data-square")).containsExactlyInAnyOrder("f3", "h3");
        assertThat(phone.find(".board button").getAccessibleName()).isEqualTo("h1, white rook");
        assertThat(phone.each(".movable", "data-square")).isEmpty();

        new Actions(desktop.driver)
                .clickAndHold(desktop.find("[data-square=e2]"))
                .moveToElement(desktop.find("[data-square=e4]"))
                .release()
                .perform();
        phone.sees(".status", "Your move");
        assertThat(phone.each(".last", "data-square")).containsExactlyInAnyOrder("e2", "e4");
        phone.driver.navigate().refresh();
        phone.move("f7f5");
        alternate("e4f5 g7g6 f5g6 g8f6 g6h7 f6g8 h7g8");
        desktop.press("white knight");
        phone.find("[data-square=g8][data-piece=N]");
        phone.move("a7a6");
        desktop.move("d1h5");
        phone.sees(".status", "Check! Your move");
        assertThat(phone.find(".check").getAccessibleName()).isEqualTo("e8, black king, in check");
        phone.sees(".moves", "hxg8=N");

        desktop.sees(".moves", "Qh5+");
        desktop.press("Start");
        desktop.find("[data-square=d1][data-piece=Q]");
        phone.press("Resign");
        phone.press("Yes, resign");
        desktop.sees(".status", "You win by resignation");
        phone.sees(".status", "White wins by resignation");
        desktop.press("Open in lab");
        desktop.sees(".panel", "11 plies · 1-0");
    }

    @Test
    void aRepetitionDrawsOnBothScreensAndALatecomerWatches() {
        desktop.open(service.url("/"));
        desktop.press("Play chess with a friend");
        String link = desktop.value("invite");
        phone.open(link);
        alternate("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
        desktop.sees(".status", "Draw by threefold repetition");
        phone.sees(".status", "Draw by threefold repetition");

        phone.driver.executeScript("localStorage.clear()");
        phone.open(link);
        phone.sees("#alert", "Both seats are taken, so you are watching.");
        phone.open(service.url("/#/game/gone"));
        phone.sees("main", "There is no such game.");
    }

    @Test
    void aMoveMadeWhileTheServerIsDownIsPlayedWhenItIsBack() throws Exception {
        String database = Engine.SQLITE.newDatabase();
        int port;
        try (var before = new Service(database)) {
            port = before.port();
            invite(before, "Play tic-tac-toe");
            desktop.mark("0,0");
            phone.sees(".status", "Your move");
        }
        phone.sees("#offline", "Connection lost");
        phone.mark("1,0");
        try (var after = new Service(database, port)) {
            desktop.mark("0,1");
            phone.mark("1,1");
            desktop.mark("0,2");
            desktop.sees(".status", "You win");
            phone.sees(".status", "X wins");
            assertThat(phone.each(".line", "data-move")).containsExactly("0,0", "0,1", "0,2");
            assertThat(after.metric("plykit_moves_total")).isEqualTo(4);
        }
    }

    @Test
    void theComputerBeatsACarelessPlayerWhoUsesOnlyTheKeyboard() {
        desktop.open(service.url("/"));
        desktop.choose("[name=opponent]", 1);
        desktop.press("Play tic-tac-toe");
        desktop.sees(".status", "Your move");
        desktop.keys(Keys.TAB, Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ENTER);
        // Only the centre holds against a corner, and each later reply is forced too.
        desktop.find(".open [data-move='1,1'][data-mark=O]");
        desktop.keys(Keys.ARROW_RIGHT, Keys.SPACE);
        desktop.find(".open [data-move='0,2'][data-mark=O]");
        desktop.keys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER);
        desktop.sees(".status", "O wins");
        assertThat(desktop.find("[role=status]").getDomProperty("textContent")).contains("O played row 3, column 1.");
    }

    @Test
    void aHugeBoardIsPlayedThroughAWindow() {
        phone.open(service.url("/"));
        phone.type("k", "4");
        phone.press("Play tic-tac-toe");
        phone.sees("#alert", "k must be from 2 to 3");
        phone.press("Dismiss");
        phone.type("rows", "1000000000");
        phone.type("cols", "1000000000");
        phone.choose("[name=opponent]", 2);
        phone.press("Play tic-tac-toe");
        phone.find(".open [data-mark=X]");
        phone.type("row", "1000000000");
        phone.type("col", "1");
        phone.press("Go there");
        phone.mark("999999999,0");
        phone.until(driver -> phone.each("[data-mark=X]", "data-move").size() == 2);
    }

    @Test
    void theSolverShowsAVerdictOnEveryEmptyCell() {
        phone.open(service.url("/#/solve"));
        phone.sees(".status", "A draw with best play");
        phone.mark("0,0");
        phone.mark("0,2");
        phone.sees(".status", "X wins in 3 moves");
        assertThat(phone.each(".win", "data-move")).containsExactly("1,0", "2,0", "2,2");
        assertThat(phone.each(".win, .draw, .loss", "data-move")).hasSize(7);
        phone.driver.navigate().refresh();
        phone.choose("[name=brush]", 2);
        phone.mark("1,1");
        phone.sees(".status", "cannot be solved");
        phone.press("Undo");
        phone.sees(".status", "X wins in 3 moves");
    }

    @Test
    void theLabKeepsNamesAsTextAndItsLinkHoldsTheGame() {
        desktop.open(service.url("/#/lab"));
        desktop.type("pgn", "1. e4 e5 2. Ke3");
        desktop.press("Measure it");
        desktop.sees("#alert", "illegal move Ke3");
        desktop.type("pgn", "[White \"<img src=x>\"]\n\n1. f3 {<b>weak</b>} e5 2. g4 Qh4# 0-1");
        double commits = service.metric("plykit_commits_total");
        desktop.press("Measure it");
        desktop.sees(".panel h1", "<img src=x>");
        desktop.keys(Keys.ARROW_RIGHT);
        desktop.sees(".comment", "<b>weak</b>");
        assertThat(desktop.each("main img, main b", "class")).isEmpty();
        assertThat(desktop.each(".bar", "height")).hasSize(4);
        GameCodec.all().forEach(codec -> desktop.sees(".sizes", codec.name()));
        desktop.click(".plot g:last-child");
        desktop.sees(".cost", "2… Qh4# costs");

        phone.open(desktop.value("share"));
        phone.press("Last move");
        phone.find("[data-square=h4][data-piece=q]");
        assertThat(service.metric("plykit_commits_total")).isEqualTo(commits);
    }

    @Test
    void theLabOpensALargeFileAndADroppedOne(@TempDir Path folder) throws Exception {
        String games = "[Event \"?\"]\r\n\r\n1. e5 *\r\n\r\n"
                + "[Event \"?\"]\r\n[White \"Réti\"]\r\n\r\n1. Nf3 *\r\n\r\n".repeat(2000);
        desktop.open(service.url("/#/lab"));
        desktop.find("[type=file]")
                .sendKeys(Files.writeString(folder.resolve("many.pgn"), "\uFEFF" + games)
                        .toString());
        desktop.sees(".notice", "game 1, line 3");
        desktop.sees(".toolbar", "first 64 KiB");
        desktop.click(".toolbar option:last-child");
        desktop.sees(".panel h1", "Réti");

        desktop.driver.executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(['[Black "Dropped"]\\n\\n1. d4 *'], 'one.pgn'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));""");
        desktop.sees(".panel h1", "Dropped");
    }

    @Test
    void theApiPageTriesARoute() {
        desktop.open(service.url("/api/docs"));
        desktop.click("#operations-Games-createGame .opblock-summary-control");
        desktop.press("Execute");
        desktop.sees(".live-responses-table", "\"invite\"");
    }
}
