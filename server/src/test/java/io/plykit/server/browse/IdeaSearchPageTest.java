package io.plykit.server.browse;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        desktop.click(".row");
        desktop.sees(".moves [aria-current]", "Qxd4");
    }

    @Test
    void aMotifIsPickedAndItsGameOpensAtItsPly(@TempDir Path other) throws Exception {
        Path file = Files.writeString(
                other.resolve("mates.pgn"),
                "1. e4 e5 *\n\n1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0\n");
        try (var mates = new Site(file)) {
            desktop.open(mates.url("/"));
            desktop.press("Search by idea");
            desktop.click("[name=motif] [value=smothered-mate]");
            lists(desktop, "2");
            desktop.sees("[data-filter=motif]", "A knight mates");
            desktop.click(".row");
            desktop.sees(".moves [aria-current]", "Nd6#");
            desktop.reset();
        }
    }

    @Test
    void anExpressionsFaultIsShownInPlaceWhileItIsTyped() {
        open(desktop, "moves=e4");
        desktop.press("Search by idea");
        desktop.type("where", "Qd4 and chek or wtm");
        desktop.sees("[data-filter=where] .fault mark", "chek");
        lists(desktop, "1", "5");
        desktop.screenshot("browse-expression");
        desktop.type("where", "Qd4 and btm");
        lists(desktop, "1");
        assertThat(desktop.each("[aria-invalid]", "name")).isEmpty();
    }

    @Test
    @Tag("firefox")
    void aMatchOpensInsideItsVariationAndACommentAtItsMove() {
        open(desktop, "where=Pe5+and+Pc3");
        desktop.sees(".notes", "Only main lines were searched");
        desktop.click("[name=variations] + span");
        lists(desktop, "1");
        desktop.click(".row");
        desktop.sees(".variation .variation [aria-current]", "3. e5");
        desktop.keys(Keys.ARROW_LEFT);
        desktop.sees(".moves [aria-current]", "2… Nf6");

        open(desktop, "variations=1&event=club");
        desktop.click("[data-san=e4] button");
        desktop.find("[data-san=c5] button").sendKeys(Keys.ENTER);
        explores(desktop, "c3", "Nf3");

        open(desktop, "comment=GAIN+of");
        desktop.click(".row");
        desktop.sees(".moves [aria-current]", "3. e5");
    }

    @Test
    void aFingerSetsOutPieces() {
        open(phone, "");
        phone.press("Filters");
        phone.press("Search by idea");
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
