package io.plykit.server.browse;

import static io.plykit.server.Service.await;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page under hands that are quick, change their mind, or meet a failure. */
class BrowseHandlingPageTest extends ClubPageTestBase {
    @Test
    @Tag("chromium")
    void aDownloadDuringASearchSavesThatSearch(@TempDir Path downloads) throws Exception {
        desktop.devTools(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        open(desktop, "");
        holdRequests(desktop, "result=draw");
        desktop.click("[name=result][value=draw] + span");
        desktop.press("Download PGN");
        Path games = downloads.resolve("games.pgn");
        await("the file", () -> games.toFile().length() > 0);
        assertThat(Files.readString(games)).containsOnlyOnce("[Event ").contains("1/2-1/2");
    }

    @Test
    void aNamesakeIsUnticked() {
        open(desktop, "player=Reti,+Anna");
        lists(desktop, "1", "2", "3");
        desktop.click(".spellings [value='Réti, Anna']");
        lists(desktop, "2", "3");
        explores(desktop, "Nf3");
        desktop.screenshot("browse-spellings");
        reloadAt(desktop, "not-player");
        lists(desktop, "2", "3");
        assertThat(desktop.find(".spellings [value='Réti, Anna']").isSelected()).isFalse();
        desktop.type("player", "Anna Reti" + Keys.ENTER);
        lists(desktop, "1", "2", "3");
    }

    @Test
    void everyLineThatIsTriedInAGameIsKept() {
        open(desktop, "game=5&ply=1");
        desktop.move("c7c5");
        desktop.move("g1f3");
        desktop.sees(".moves [aria-current]", "Nf3");
        desktop.keys(Keys.ARROW_LEFT);
        desktop.move("c2c3");
        desktop.sees(".variation .variation", "2. c3");
        desktop.keys(Keys.HOME);
        desktop.move("d2d4");
        desktop.press("2. Nf3");
        desktop.move("d7d6");
        desktop.sees(".moves [aria-current]", "d6");
        desktop.keys(Keys.END);
        desktop.move("c2c3");
        reloadAt(desktop, "d4;c3");
        desktop.sees(".moves [aria-current]", "c3");
        assertThat(desktop.find(".moves").getText().replaceAll("Your moves:|[\\s.…]", ""))
                .isEqualTo("1e41d41e51c52Nf32c32d62d4exd43c3");
    }

    @Test
    void backUndoesOneFilterHoweverSlowlyItWasTyped() {
        open(desktop, "moves=e4");
        desktop.click("[name=event]");
        desktop.keys("c");
        desktop.until(page -> page.getCurrentUrl().endsWith("event=c"));
        desktop.keys("lub");
        desktop.until(page -> page.getCurrentUrl().endsWith("event=club"));
        desktop.keys(Keys.ESCAPE);
        desktop.click("[name=result][value='0-1'] + span");
        lists(desktop, "5");
        desktop.driver.navigate().back();
        lists(desktop, "1", "5");
        assertThat(desktop.value("event")).isEqualTo("club");
        desktop.driver.navigate().back();
        desktop.until(page -> page.getCurrentUrl().endsWith("#moves=e4"));
        assertThat(desktop.value("event")).isEmpty();
    }

    @Test
    void afterAClickOnAChipTheKeysStillStepAndPaste() {
        open(desktop, "player=Holm&moves=e4+c5");
        desktop.click("[name=position]");
        desktop.mouse().keyDown(Keys.CONTROL).sendKeys("c").keyUp(Keys.CONTROL).perform();
        desktop.click("[value=black] + span");
        desktop.keys(Keys.ARROW_LEFT);
        lists(desktop, "1", "5");
        assertThat(desktop.find("[value=black]").isSelected()).isTrue();
        desktop.mouse().keyDown(Keys.CONTROL).sendKeys("v").keyUp(Keys.CONTROL).perform();
        lists(desktop, "1");
    }

    @Test
    void piecesAloneAreFoundWithEitherSideToMove() {
        open(desktop, "");
        desktop.click("[name=position]");
        desktop.keys("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", Keys.ENTER);
        lists(desktop, "1", "5");
        explores(desktop, "c5", "e5");
        desktop.sees(".turn", "Black to move");
        desktop.click("[data-san=e5]");
        lists(desktop, "5");
    }

    @Test
    @Tag("chromium")
    void aGameThatFailsToOpenLeavesTheAddressAtTheOneOnTheBoard() {
        open(desktop, "game=1");
        desktop.devTools("Network.enable", Map.of());
        try {
            desktop.devTools("Network.setBlockedURLs", Map.of("urls", List.of("*game=2")));
            desktop.press("Next game");
            desktop.sees("#alert", "cannot be reached");
            desktop.until(page -> page.getCurrentUrl().endsWith("#game=1"));
        } finally {
            desktop.devTools("Network.setBlockedURLs", Map.of("urls", List.of()));
        }
        desktop.press("Next game");
        desktop.sees(".game h2", "Friday Blitz");
        assertThat(desktop.find("#alert").getText()).isEmpty();
    }

    @Test
    @Tag("chromium")
    void aDoubleClickInTheExplorerPlaysOneMove() {
        open(desktop, "");
        explores(desktop, "d4", "e4", "Nf3", "f3");
        var row = desktop.find("[data-san=d4] .outcome-bar").getRect();
        // The next position's moves have come by the second click.
        for (int click = 1; click <= 2; click++) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                desktop.devTools(
                        "Input.dispatchMouseEvent",
                        Map.of("type", type, "x", row.x + 9, "y", row.y + 9, "button", "left", "clickCount", click));
            }
            explores(desktop, "d5");
        }
        desktop.keys(Keys.ARROW_LEFT);
        explores(desktop, "d4", "e4", "Nf3", "f3");
    }

    @Test
    void notesNameNoFlagAndNoFolder(@TempDir Path other) throws Exception {
        Path file = Files.writeString(
                other.resolve("old.pgn"), "[White \"Réti\"]\n\n1. e4 *\n\n[White \"Ek\"]\n\n1. e5 *\n", ISO_8859_1);
        try (var old = new Site(file)) {
            for (var note : Map.of(
                            "",
                            "game 1 of old.pgn",
                            "moves=e4",
                            "Left out 1 game",
                            "min-elo=1",
                            "no known rating",
                            "player=Eko",
                            "No player is called")
                    .entrySet()) {
                desktop.open(old.url("/#" + note.getKey()));
                desktop.sees(".notes", note.getValue());
                assertThat(desktop.find(".games").getText()).doesNotContain("--", other.toString());
            }
            desktop.reset();
        }
    }

    @Test
    void theFirstGameIsThreeKeysAway() {
        open(desktop, "");
        desktop.keys(Keys.TAB, Keys.ENTER, Keys.ENTER);
        desktop.sees(".game h2", "Club Championship");
        desktop.keys(Keys.END);
        desktop.sees(".moves [aria-current]", "Qxd4");
        desktop.keys("g", Keys.TAB, Keys.ENTER);
        desktop.sees(".game h2", "Friday Blitz");
    }

    @Test
    void onAPhoneAllTagsShowAndAHalfTypedDateChangesNothing() {
        open(phone, "game=1&ply=7");
        phone.press("Tags");
        assertThat(phone.script("""
                const last = document.querySelector('.game dd:last-child');
                last.scrollIntoView({block: 'center'});
                const {x, y} = last.getBoundingClientRect();
                return document.elementFromPoint(x + 5, y + 5) === last;""")).isEqualTo(true);
        phone.screenshot("browse-tags-phone");

        open(phone, "");
        phone.press("Filters");
        phone.click("[name=since]");
        String place = "return [scrollY, document.activeElement.getBoundingClientRect().y]";
        Object before = phone.script(place);
        String checks =
                "return performance.getEntriesByType('resource').filter((e) => e.name.includes('/check?')).length";
        for (String part : List.of("20", "22", "-", "1", "1")) {
            Object checked = phone.script(checks);
            phone.keys(part);
            phone.until(page -> !phone.script(checks).equals(checked));
            phone.find(".games .results:not([aria-busy])");
            assertThat(phone.each("[aria-invalid]", "name")).isEmpty();
            assertThat(phone.script(place)).isEqualTo(before);
        }
        lists(phone, "2");
    }
}
