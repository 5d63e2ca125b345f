package io.plykit.server.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.tictactoe.solver.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The solver's view. */
class SolvePageTest extends BrowserTestBase {
    @Test
    void showsAVerdictOnEveryEmptyCell() {
        phone.open(service.url("/#/solve"));
        phone.sees(".status", "A draw with best play");
        phone.mark("0,0");
        phone.mark("0,2");
        phone.sees(".status", "X wins in 3 moves");
        assertThat(phone.each(".win", "data-move")).containsExactly("1,0", "2,0", "2,2");
        assertThat(phone.each(".win, .draw, .loss", "data-move")).hasSize(7);
        phone.reload();
        phone.choose("[name=brush]", "O");
        phone.mark("1,1");
        phone.sees(".status", "cannot be solved");
        phone.press("Undo");
        phone.sees(".status", "X wins in 3 moves");
    }

    @Test
    void readsABoardAsTheCommandLineDoes() {
        desktop.open(service.url("/#/solve/3,3,3/X-0------"));
        desktop.sees(".status", "X wins in 3 moves");
        desktop.driver.get(service.url("/#/solve/3,3,3/X--/-O-/--X"));
        desktop.sees(".status", "O to move");
        assertThat(desktop.each("[data-mark]", "data-move")).containsExactly("0,0", "1,1", "2,2");
        desktop.driver.get(service.url("/#/solve/3,3,3/X-O-------X"));
        desktop.sees(".status", "has 9 cells, but this has 11");
        assertThat(desktop.each("[data-mark]", "data-move")).isEmpty();

        desktop.type("board", "x x .\no o .\n. . .");
        desktop.press("New board");
        desktop.sees(".status", "X wins in 1 move");
        assertThat(desktop.driver.getCurrentUrl()).endsWith("/XX-OO----");
        desktop.type("rows", "20");
        desktop.type("cols", "20");
        desktop.press("New board");
        desktop.sees(".status", String.valueOf(Board.MAX_SQUARES));
    }

    @Test
    void largeAndLongBoardsFitAPhone() {
        for (String shape : List.of("8,8,2", "4,12,2", "2,32,2")) {
            phone.open(service.url("/#/solve/" + shape));
            phone.sees(".status", "X wins");
            assertLabelsStayInTheirCells();
            phone.fitsItsScreen();
            phone.screenshot("solve-" + shape + "-phone");
        }
        phone.mark("1,30");
        assertThat(phone.driver.getCurrentUrl()).endsWith("X-");
    }

    private static void assertLabelsStayInTheirCells() {
        assertThat(phone.script("""
                return [...document.querySelectorAll('.board button > *')].filter((label) => {
                  const [inner, outer] = [label, label.parentNode].map((element) => element.getBoundingClientRect());
                  return inner.width > outer.width || label.parentNode.scrollHeight > outer.height || outer.width < 24;
                }).length""")).isEqualTo(0L);
    }
}
