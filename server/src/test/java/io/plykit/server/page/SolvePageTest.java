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
    void aChangeOfSizeLeavesTheOldTextBehind() {
        desktop.open(service.url("/#/solve"));
        desktop.type("board", "X-O/---/---");
        desktop.press("New board");
        desktop.sees(".status", "X wins in 3 moves");
        resize(4, 4);
        desktop.sees(".status", "X to move. X wins in 3 moves");
        desktop.until(driver -> driver.getCurrentUrl().endsWith("4,4,3/" + "-".repeat(16)));

        desktop.type("board", "XX-");
        desktop.press("New board");
        desktop.sees(".status", "but this has 3");
        resize(3, 3);
        desktop.sees(".status", "A draw with best play");
        assertThat(desktop.value("board")).isEmpty();
    }

    @Test
    void aTextThatOnlyNeededAnotherSizeIsKept() {
        desktop.open(service.url("/#/solve"));
        desktop.type("board", "XX--/OO--/----");
        desktop.press("New board");
        desktop.sees(".status", "but this has 12");
        resize(3, 4);
        desktop.sees(".status", "X wins in 1 move");
    }

    private static void resize(int rows, int cols) {
        desktop.type("rows", String.valueOf(rows));
        desktop.type("cols", String.valueOf(cols));
        desktop.press("New board");
    }

    @Test
    void aQuestionMarkIsExplained() {
        phone.open(service.url("/#/solve/9,9,5"));
        phone.sees(".status", "Too deep to settle");
        phone.sees(".unknown", "?");
        phone.sees(".panel", "A ? means that time ran out");
    }

    /** How far the real solver gets in its two seconds depends on the machine, so its answer is given here. */
    @Test
    void aWinOfUnknownLengthIsShownWithItsMove() {
        phone.open(service.url("/#/solve/4,9,4/XXX---------OO-O--------------------"));
        phone.sees(".status", "X wins in 1 move");
        phone.script("""
                const cells = {'1,4': 'X', '1,3': 'unknown', '0,8': 'O'};
                const real = fetch;
                window.fetch = (url, options) => String(url).endsWith('solve')
                  ? Promise.resolve(Response.json({board: JSON.parse(options.body).board, verdict: 'X', cells}))
                  : real(url, options);""");
        phone.press("Clear");
        phone.sees(".status", "X to move. X wins, but how soon is not settled");
        assertThat(phone.each(".win", "aria-label"))
                .singleElement()
                .asString()
                .startsWith("row 2, column 5, empty, Win");
        assertThat(phone.each(".loss", "data-move")).containsExactly("0,8");
        phone.screenshot("solve-winner-only-phone");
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
