package io.plykit.server.page;

import static io.plykit.server.Service.HUGE;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/** Playing tic-tac-toe on the page, on small boards and on huge ones. */
class TicTacToePageTest extends BrowserTestBase {
    @Test
    void theComputerBeatsACarelessPlayerWhoUsesOnlyTheKeyboard() {
        desktop.open(service.url("/"));
        desktop.choose("[name=opponent]", "computer");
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

        desktop.press("New game");
        assertThat(desktop.value("opponent")).isEqualTo("computer");
    }

    @Test
    void aBadShapeIsRefusedInTheWordsOfItsField() {
        phone.open(service.url("/"));
        phone.type("k", "4");
        phone.press("Play tic-tac-toe");
        phone.sees("#alert", "“In a row” must be from 2 to 3");
    }

    @Test
    void everyMoveOnAHugeBoardCanBeFoundAgain() {
        Table table = service.table(HUGE);
        table.play(0, "41,6 700000,900000");
        sit(phone, table, 1);
        phone.find("[data-move='700000,900000'][data-mark=O]");
        phone.press("42, 7");
        assertThat(phone.each(".sought[data-mark=X]", "data-move")).containsExactly("41,6");
        phone.sees(".row-numbers", "42");
        phone.sees("#out-of-view", "The last move is out of view");
        phone.press("Last move");
        assertThat(phone.each(".sought", "data-move")).containsExactly("700000,900000");
        phone.screenshot("huge-board-phone");

        phone.type("row", "1000000000");
        phone.type("col", "1");
        phone.press("Go there");
        assertThat(phone.each(".sought", "data-move")).containsExactly("999999999,0");
        phone.keys(Keys.ENTER);
        phone.sees(".status", "O to move");
        assertThat(table.moves()).endsWith("999999999,0");
    }

    @Test
    void theViewStaysUnderThePointerAndThenShowsTheWinningLine() {
        Table table = service.table(HUGE);
        table.play(0, "100,100 5000,5000 100,101 5000,5001 100,102 5000,5002 100,103 100,99");
        sit(desktop, table, 1);
        desktop.mouse().click(desktop.find("[data-move='102,102']")).perform();
        desktop.sees(".status", "O to move");
        table.play(9, "5000,5003");
        desktop.sees(".status", "Your move");
        desktop.mouse().click().perform();
        desktop.sees("#out-of-view", "out of view");
        assertThat(table.moves()).hasSize(10);
        desktop.screenshot("huge-board");

        // The winning move is at the window's edge, and the rest of its line is outside.
        desktop.type("row", "101");
        desktop.type("col", "112");
        desktop.press("Go there");
        desktop.mark("100,104");
        desktop.sees(".status", "You win");
        assertThat(desktop.each(".line", "data-move")).hasSize(5);
    }

    @Test
    void theLookButtonsStayUnderThePointer() {
        Table table = service.table(HUGE);
        table.play(0, "990,990");
        sit(desktop, table, 2);
        desktop.mouse().moveToElement(desktop.control("Look right")).perform();
        int firstColumn =
                Integer.parseInt(desktop.each("[data-move]", "data-move").get(0).split(",")[1]);
        Point place = desktop.control("Look right").getLocation();
        for (int click = 0; click < 5; click++) {
            desktop.mouse().click().perform();
            assertThat(desktop.control("Look right").getLocation()).isEqualTo(place);
        }
        assertThat(desktop.each("[data-move]", "data-move").get(0)).endsWith("," + (firstColumn + 5 * 7));
        assertThat(desktop.isInSight(desktop.find("#out-of-view"))).isTrue();
    }

    @Test
    void aSmallCellTakesASecondTap() {
        Table table = service.table("{\"game\":\"tictactoe\",\"size\":15,\"k\":5}");
        phone.resize(375, 553);
        sit(phone, table, 1);
        for (String cell : List.of("7,8", "7,7")) {
            phone.finger().click(phone.find(".open [data-move='" + cell + "']")).perform();
            phone.find(".aimed[data-move='" + cell + "']");
        }
        phone.sees("#second-tap", "Tap the same cell again");
        phone.screenshot("second-tap-phone");
        assertThat(table.moves()).isEmpty();
        phone.finger().click(phone.find(".aimed")).perform();
        phone.sees(".status", "O to move");
        assertThat(table.moves()).containsExactly("7,7");
    }
}
