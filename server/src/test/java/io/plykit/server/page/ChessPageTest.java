package io.plykit.server.page;

import static io.plykit.server.Service.CHESS;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Table;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Playing chess on the page, by mouse, finger and keyboard. */
class ChessPageTest extends BrowserTestBase {
    @Test
    @Tag("firefox")
    void friendsPlayThroughAReloadAndAResignation() {
        desktop.open(service.url("/"));
        desktop.press("Play chess with a friend");
        desktop.press("Copy");
        phone.open(desktop.value("invite"));
        desktop.sees(".players", "Your friend");
        assertThat(desktop.focused().getText()).isEqualTo("Your move");

        desktop.click(".movable[data-square=g1]");
        assertThat(desktop.each(".target", "data-square")).containsExactlyInAnyOrder("f3", "h3");
        assertThat(phone.find(".board button").getAccessibleName()).isEqualTo("h1, white rook");
        assertThat(phone.each(".movable", "data-square")).isEmpty();
        desktop.drag(desktop.mouse(), "e2e4");
        phone.sees(".status", "Your move");
        assertThat(phone.each(".last", "data-square")).containsExactlyInAnyOrder("e2", "e4");
        phone.reload();
        phone.move("f7f5");
        desktop.move("d1h5");
        phone.sees(".status", "Check! Your move");
        assertThat(phone.find(".check").getAccessibleName()).isEqualTo("e8, black king, in check");

        phone.press("Resign");
        phone.press("Yes, resign");
        desktop.sees(".status", "You win by resignation");
        phone.sees(".status", "White wins by resignation");
        assertThat(phone.focused().getText()).isEqualTo("White wins by resignation");
        desktop.press("Open in lab");
        desktop.sees(".panel", "3 plies · 1-0");
    }

    @Test
    void aDraggedPawnPromotes() {
        Table table = service.table(CHESS);
        table.play(0, "e4 f5 exf5 g6 fxg6 Nf6 gxh7 Ng8");
        sit(desktop, table, 1);
        desktop.drag(desktop.mouse(), "h7g8");
        desktop.control("white queen");
        desktop.mouse().moveToLocation(5, 5).click().perform();
        desktop.doesNotSee("dialog");
        desktop.drag(desktop.mouse(), "h7g8");
        desktop.press("white knight");
        desktop.sees(".moves", "hxg8=N");
    }

    @Test
    @Tag("chromium")
    void aFingerDragsAndTaps() {
        Table table = service.table(CHESS);
        table.play(0, "e4 f5 exf5 g6 fxg6 Nf6 gxh7 Ng8");
        sit(phone, table, 1);
        phone.finger().click(phone.square("h7")).perform();
        phone.finger().click(phone.find(".target[data-square=g8]")).perform();
        phone.finger().click(phone.control("white rook")).perform();
        phone.sees(".moves", "hxg8=R");
        table.play(9, "a6");
        phone.drag(phone.finger(), "g8h8");
        phone.sees(".moves", "Rxh8");
    }

    @Test
    void aKingDraggedOntoItsRookCastles() {
        Table table = service.table(CHESS);
        table.play(0, "e4 e5 Nf3 Nf6 Bc4 Bc5");
        sit(desktop, table, 1);
        desktop.drag(desktop.mouse(), "e1h1");
        desktop.sees(".moves", "O-O");
    }

    @Test
    void aClickThatSlipsInsideItsSquareSelects() {
        sit(desktop, service.table(CHESS), 1);
        desktop.mouse()
                .moveToElement(desktop.square("e2"), -15, 0)
                .clickAndHold()
                .moveByOffset(35, 0)
                .release()
                .perform();
        assertThat(desktop.each(".selected", "data-square")).containsExactly("e2");
        desktop.keys(Keys.ARROW_UP, Keys.ENTER);
        desktop.sees(".moves", "e3");
    }

    @Test
    void anEarlierPositionSaysSoAndStaysWhenAMoveArrives() {
        Table table = service.table(CHESS);
        table.play(0, "e4 e5 Nf3");
        sit(desktop, table, 1);
        desktop.press("Start");
        desktop.find("[data-square=e2][data-piece=P]");
        table.play(3, "Nc6");
        desktop.sees(".moves", "Nc6");
        desktop.sees("#earlier", "an earlier position");
        assertThat(desktop.each("[data-square=e2]", "data-piece")).containsExactly("P");
        assertThat(desktop.each(".movable", "data-square")).isEmpty();
        desktop.press("Back to the game");
        desktop.move("f1b5");
        desktop.sees(".moves", "Bb5");
    }

    @Test
    void aRepetitionDrawsOnBothScreens() {
        Table table = service.table(CHESS);
        table.play(0, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
        sit(desktop, table, 1);
        sit(phone, table, 2);
        alternate("f3g1 f6g8");
        desktop.sees(".status", "Draw by threefold repetition");
        phone.sees(".status", "Draw by threefold repetition");
    }
}
