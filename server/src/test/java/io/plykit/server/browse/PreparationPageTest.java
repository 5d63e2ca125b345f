package io.plykit.server.browse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Names of openings, a game's first new move, and a player's report. */
class PreparationPageTest extends ClubPageTestBase {
    private static List<String> figuresOf(String row) {
        return List.of(desktop.find(row).getText().split("\\s+"));
    }

    @Test
    void openingsAreNamedAndSuggested() {
        open(desktop, "moves=e4");
        desktop.sees(".opening-name", "King's Pawn");
        desktop.sees("[data-san=c5]", "Sicilian Defense");
        desktop.sees(".row[data-game='5']", "Center Game");
        desktop.press("Reset");
        desktop.type("opening", "def sici");
        desktop.sees("#opening-suggestions", "Sicilian Defense");
        desktop.keys(Keys.ARROW_DOWN, Keys.ENTER);
        lists(desktop, "1", "3");
    }

    @Test
    void anOpenGameMarksItsFirstNewMove() {
        open(desktop, "game=1");
        desktop.press("1… c5");
        desktop.sees(".moves [data-novelty][aria-current]", "c5");
        desktop.press("Next game");
        desktop.sees(".moves [data-novelty]", "f3");
        assertThat(desktop.each("[data-novelty]", "type")).hasSize(1);
    }

    @Test
    @Tag("firefox")
    void aReportIsOneClickFromANameAndLeadsBackToGames() {
        open(desktop, "moves=e4");
        desktop.press("Report on Réti, Anna");
        desktop.sees(".report .totals", "All");
        // Two wins and a draw, against 1900, 1950 and 2300.
        assertThat(figuresOf(".totals tbody tr:last-child")).startsWith("All", "3", "2", "1", "0", "83.3%", "2050");
        assertThat(desktop.each("[data-year]", "aria-label"))
                .containsExactly(
                        "2020: rated 2050 on average, 1 game",
                        "2021: rated 2100 on average, 1 game",
                        "2022: rated 2150 on average, 1 game");
        assertThat(desktop.each(".latest .row", "data-game")).containsExactly("2", "1", "3");
        // Two variations of one family.
        assertThat(figuresOf(".openings.white tbody tr")).startsWith("Sicilian", "Defense", "2", "75.0%");
        desktop.screenshot("browse-report");
        desktop.type("until", "2021");
        desktop.sees(".report header", "Dates: to 2021");
        desktop.until(page -> figuresOf(".totals tbody tr:last-child").get(1).equals("2"));
        desktop.click(".latest .row");
        desktop.click(".player-bar[data-side=Black] a");
        desktop.sees(".report h2", "Holm, Bo");
        desktop.driver.navigate().back();
        desktop.sees(".game h2", "Club Championship");
    }

    @ParameterizedTest
    @ValueSource(strings = {"player=Anna+Reti", "player=Holm&opponent=Reti&result=0-1,1-0&since=2021-02"})
    void everyFigureLinksToAsManyGamesAsItCounts(String filters) {
        desktop.open(site.url("/#report=1&" + filters));
        desktop.find(".report .totals");
        desktop.click(".openings [aria-expanded]");
        desktop.find(".openings .part");
        @SuppressWarnings("unchecked")
        var links = (List<List<String>>) desktop.script("""
                return [...document.querySelectorAll('.report :is(.played, .wins, .draws, .losses, .year) > a')]
                  .map((link) => [link.hash, /(\\d+)( games?)?$/.exec(link.title || link.textContent)[1]]);""");
        assertThat(links).hasSizeGreaterThan(10);
        for (List<String> link : links.stream().distinct().toList()) {
            desktop.script("location.hash = arguments[0]", link.get(0));
            desktop.until(page -> desktop.each(".games .results:not([aria-busy]) .row", "href")
                                    .size()
                            == Integer.parseInt(link.get(1))
                    && desktop.find(".games").isDisplayed());
        }
    }

    @Test
    @Tag("chromium")
    void aReportFitsAPhoneAndPrintsWithoutTheControls() {
        phone.open(site.url("/#report=1&player=Holm"));
        phone.sees(".report .frequent", "Costa, Dino");
        assertThat(phone.script(
                        "const box = document.querySelector('.report'); return box.scrollWidth - box.clientWidth"))
                .isEqualTo(0L);
        phone.screenshot("browse-report-phone");
        try {
            phone.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
            assertThat(phone.find("body").getText()).contains("Latest games").doesNotContain("Print", "Filters");
        } finally {
            phone.devTools("Emulation.setEmulatedMedia", Map.of("media", ""));
        }
        phone.press("Costa, Dino");
        lists(phone, "4", "5");
    }
}
