package io.plykit.server.browse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Searching by pieces, motifs, expressions and comments. */
class IdeaSearchPageTest extends ClubPageTestBase {
    @Test
    @Tag("firefox")
    void piecesAreDraggedOntoAnEmptyBoardAndOffIt() {
        open(desktop, "pieces=Ka3");
        desktop.press("Board…");
        desktop.mouse()
                .dragAndDrop(desktop.find(".spares [data-piece=Q]"), desktop.find("dialog [data-square=d5]"))
                .dragAndDrop(desktop.find("dialog [data-square=d5]"), desktop.find("dialog [data-square=d4]"))
                .dragAndDrop(desktop.find("dialog [data-square=a3]"), desktop.find("dialog h2"))
                .perform();
        desktop.find("dialog [data-square=d7]").sendKeys(Keys.ARROW_DOWN);
        desktop.keys("p");
        desktop.screenshot("browse-pieces");
        desktop.press("Search");
        lists(desktop, "1");
        assertThat(desktop.value("pieces")).isEqualTo("Qd4 pd6");
        desktop.click(".rows a");
        desktop.sees(".moves [aria-current]", "Qxd4");
    }

    @Test
    void aFingerSetsOutPieces() {
        open(phone, "");
        phone.press("Filters");
        phone.press("Board…");
        assertThat(phone.script(
                        "const box = document.querySelector('dialog'); return box.scrollWidth - box.clientWidth"))
                .isEqualTo(0L);
        phone.finger()
                .dragAndDrop(phone.find(".spares [data-piece=q]"), phone.find("dialog [data-square=h4]"))
                .click(phone.find(".spares [data-piece=P]"))
                .click(phone.find("dialog [data-square=g4]"))
                .perform();
        phone.find("dialog [data-square=g4][data-piece=P]");
        phone.screenshot("browse-pieces-phone");
        phone.press("Search");
        lists(phone, "2");
    }
}
