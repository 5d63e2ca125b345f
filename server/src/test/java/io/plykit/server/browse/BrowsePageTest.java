package io.plykit.server.browse;

import static io.plykit.server.Service.await;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class BrowsePageTest extends ClubPageTestBase {
    @Test
    @Tag("firefox")
    void theBoardIsTheQueryAndTheAddressHoldsIt() {
        open(desktop, "");
        desktop.sees(".games h2", "126 games");
        explores(desktop, "d4", "e4", "Nf3", "f3");
        desktop.drag(desktop.mouse(), "e2e4");
        explores(desktop, "c5", "e5");
        desktop.mouse()
                .moveToElement(desktop.find("[data-san=c5] .outcome-bar"))
                .perform();
        desktop.find(".arrows [data-color=hint]");
        desktop.click("[data-san=c5] .outcome-bar");
        desktop.move("g1f3");
        lists(desktop, "1", "3");
        desktop.find("[data-san=d6] [aria-label='1 win for White, 1 draw, 0 wins for Black']");
        desktop.screenshot("browse-explorer");

        // After a move with the pointer, the arrow keys step and do not walk over the squares.
        desktop.keys(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        explores(desktop, "c5", "e5");
        desktop.move("e7e5");
        desktop.sees(".variation", "1… e5");
        desktop.keys("f");
        reloadAt(desktop, "flip=1");
        lists(desktop, "5");
        desktop.sees(".variation [aria-current]", "e5");
        assertThat(desktop.each("[data-square]", "data-square")).startsWith("h1");
        desktop.driver.navigate().back();
        lists(desktop, "1", "5");
    }

    @Test
    void aFenOrAPgnIsPasted() {
        open(desktop, "");
        desktop.click("[name=position]");
        desktop.keys("1.e4 Ke7", Keys.ENTER);
        desktop.sees(".position .fault", "Ke7");
        desktop.script("""
                const clipboardData = new DataTransfer();
                clipboardData.setData('text', '[Event "x"]\\n\\n1. Nf3 c5 ; a comment\\n2. e4 *');
                document.body.dispatchEvent(Object.assign(new Event('paste', {bubbles: true}), {clipboardData}));""");
        lists(desktop, "1", "3");

        desktop.click("[name=position]");
        desktop.keys("1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w GBgb - 0 1", Keys.ENTER);
        explores(desktop, "O-O-O");
        desktop.click("[data-san=O-O-O]");
        reloadAt(desktop, "moves=O-O-O");
        stands(desktop, 'R', "d1");
        lists(desktop, "6");
        desktop.press("Reset");
        desktop.sees(".games h2", "126 games");
    }

    @Test
    void aPlayerIsPickedFromSuggestionsAndExploredOneColourAtATime() {
        open(desktop, "");
        desktop.type("player", "ho");
        desktop.sees("[role=option]", "4 games");
        desktop.keys(Keys.ARROW_DOWN, Keys.ENTER);
        lists(desktop, "1", "2", "4", "5");
        desktop.sees(".side", "Holm, Bo as White");
        explores(desktop, "f3");
        desktop.click("[value=black] + span");
        lists(desktop, "1", "4", "5");
        explores(desktop, "e4");
        desktop.type("opponent", "cos");
        desktop.sees("#opponent-suggestions", "Costa, Dino");
        desktop.click("#opponent-suggestions li");
        lists(desktop, "4", "5");
        desktop.click("[name=result][value='0-1'] + span");
        reloadAt(desktop, "result=0-1");
        lists(desktop, "5");
        assertThat(desktop.value("opponent")).isEqualTo("Costa, Dino");
    }

    @Test
    void everyFieldFiltersTheList() {
        open(desktop, "");
        Map<String, String> fields = Map.of(
                "min-elo=2000", "3",
                "since=2022", "2",
                "until=2019", "5",
                "event=random", "6",
                "event=c&not-event=champ, script", "6",
                "eco=B20-B99", "1 3",
                "speed=blitz,rapid", "2",
                "material=KRRP*vKRRP*", "6",
                "moves=e4&pieces=Qd4", "1",
                "pieces=Qh5&either-color=1", "2");
        fields.forEach((view, games) -> {
            desktop.script("location.hash = arguments[0]", view);
            lists(desktop, games.split(" "));
            desktop.press("Clear the filters");
            desktop.until(page -> desktop.each(".row", "href").size() > games.split(" ").length);
        });
    }

    @Test
    void aBadFilterIsExplainedAndAnEmptyListSaysWhatToLoosen() {
        open(desktop, "eco=C20");
        desktop.type("since", "soon" + Keys.ENTER);
        desktop.sees("[data-filter=date] .fault", "'soon'");
        desktop.sees(".games .results", "Correct the filter “Dates”");
        desktop.type("since", "2022");
        desktop.control("Without “Dates”: 1 game");
        desktop.screenshot("browse-empty");
        desktop.press("Without “Opening code”: 1 game");
        lists(desktop, "2");
        assertThat(desktop.value("eco")).isEmpty();
        assertThat(desktop.each("[aria-invalid]", "name")).isEmpty();
    }

    @Test
    void aSlowOldAnswerNeverReplacesANewerOne() {
        open(desktop, "");
        desktop.script("""
                const fetchNow = window.fetch;
                window.held = [];
                window.fetch = async (url, options) => {
                  if (!url.includes('result=draw&')) return fetchNow(url, options);
                  const answer = await (await fetchNow(url)).json();
                  await new Promise((release) => held.push(release));
                  return {ok: true, json: () => answer};
                };""");
        desktop.click("[name=result][value=draw] + span");
        desktop.until(page -> desktop.script("return held.length").equals(2L));
        desktop.click("[name=result][value='0-1'] + span");
        lists(desktop, "2", "3", "5");
        explores(desktop, "Nf3", "e4", "f3");
        desktop.script("held.forEach((release) => release()); return new Promise((done) => setTimeout(done))");
        assertThat(desktop.each(".row", "data-game")).hasSize(3);
        assertThat(desktop.each("[data-san]", "data-san")).hasSize(3);
    }

    @Test
    void theListIsSortedAndPagedAndItsGamesFollowEachOther() {
        open(desktop, "moves=d4");
        desktop.choose("[name=sort]", "rating");
        desktop.sees(".row", "Guest120");
        desktop.press("Last page");
        desktop.sees(".row", "Guest20");
        desktop.click(".row");
        desktop.sees(".player-bar[data-side=White]", "Guest20");
        desktop.press("Previous game");
        desktop.sees(".player-bar[data-side=White]", "Guest21");
        desktop.sees(".row", "Guest70");
        assertThat(desktop.value("page")).isEqualTo("2");
    }

    @Test
    @Tag("chromium")
    void theMatchesAndTheTreeAreDownloaded(@TempDir Path downloads) throws Exception {
        desktop.devTools(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        open(desktop, "moves=e4&event=club");
        desktop.press("Download options");
        desktop.click("[name=strip][value=variations] + span");
        desktop.press("Download PGN");
        desktop.press("Download as a repertoire");
        desktop.type("min-games", "1");
        desktop.press("Download the tree");
        Path games = downloads.resolve("games.pgn");
        Path tree = downloads.resolve("repertoire.pgn");
        await("both files", () -> games.toFile().length() > 0 && tree.toFile().length() > 0);
        assertThat(Files.readString(games))
                .contains("Qxd4", "main move", "exd4 0-1")
                .doesNotContain("1. Nf3", "Blitz", "c3");
        desktop.find(".repertoire form:not([aria-busy])");
        desktop.press("As a Polyglot book");
        Path book = downloads.resolve("repertoire.bin");
        await("the book", () -> book.toFile().length() > 0);
        // The format's own description gives the key of the start, and e2e4 is its move 0x031c.
        assertThat(HexFormat.of().formatHex(Files.readAllBytes(book))).contains("463b96181691fc9c031c");
        assertThat(Files.readString(tree)).contains("1. e4", "1... e5").doesNotContain("FEN");
    }

    @Test
    @Tag("firefox")
    void aGameOpensAtItsMatchAndItsVariationsAreSteppedThrough() {
        open(desktop, "moves=e4+c5+Nf3");
        desktop.click(".rows [data-game='1']");
        desktop.sees(".moves [aria-current]", "Nf3!");
        desktop.find(".arrows [data-color=G]");
        desktop.sees(".judgement [data-judgement=good]", "!");
        desktop.sees(".moves", "A <b>sharp</b> start.");
        desktop.keys(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
        reloadAt(desktop, "ply=5-2.1-3.1");
        stands(desktop, 'P', "e5");
        desktop.sees(".variation .variation", "A gain of time.");
        lists(desktop, "1", "3");
        desktop.screenshot("browse-game");
        desktop.press("Tags");
        desktop.sees(".game dl", "<img src=x onerror=alert(1)>");
        desktop.press("Tags");

        desktop.move("f6d5");
        desktop.move("d2d4");
        reloadAt(desktop, "tried=Nd5+d4");
        desktop.sees(".moves [aria-current]", "4. d4");
        desktop.press("List games from here");
        desktop.doesNotSee(".game");
        desktop.control("In any position: 126 games");
        stands(desktop, 'n', "d5");
    }

    @Test
    void anUnreadableGameShowsItsTextAndABrokenAddressItsFault() {
        open(desktop, "game=4");
        desktop.sees(".game .notice", "Ke3");
        desktop.sees(".game pre", "[Event \"<script>alert(2)</script>\"]");
        open(desktop, "game=99&moves=e4+e4&page=77");
        desktop.sees("#alert", "cannot be read");
        desktop.sees(".games h2", "126 games");
    }

    @Test
    void aPhoneExploresFiltersAndReplaysWithClocksAndEvaluations() {
        open(phone, "");
        phone.drag(phone.finger(), "f2f3");
        lists(phone, "2");
        phone.fitsItsScreen();
        assertThat(phone.script(
                        "const e = document.querySelector('.explorer .results'); return e.scrollWidth - e.clientWidth"))
                .isEqualTo(0L);
        phone.screenshot("browse-phone");
        phone.press("Filters");
        phone.type("event", "fri");
        phone.sees("#event-suggestions", "Friday Blitz");
        phone.fitsItsScreen();
        phone.click("#event-suggestions li");
        phone.click(".games .results:not([aria-busy]) .row");
        phone.sees("[data-side=White] .time", "3:01");
        phone.sees("[data-side=Black] .time", "3:00");
        phone.sees(".reading", "-0.60");
        var chart = phone.find(".evaluations");
        phone.finger()
                .moveToElement(chart, chart.getSize().width / 4, 0)
                .click()
                .perform();
        phone.sees(".reading", "#-1");
        assertThat(phone.each("[data-evaluation]", "data-evaluation")).containsExactly("-0.60", "-0.55", "#-1");
        phone.sees("[data-side=White] .time", "2:41");
        phone.press("Next move");
        stands(phone, 'q', "h4");
        phone.screenshot("browse-game-phone");
    }

    @Test
    void theKeyboardAloneWalksDownALine() {
        open(desktop, "");
        desktop.find("[data-san=e4] button").sendKeys(Keys.ENTER);
        explores(desktop, "c5", "e5");
        desktop.keys(Keys.TAB, Keys.ENTER);
        lists(desktop, "5");
        assertThat(desktop.focused().getAccessibleName()).isEqualTo("Play d4, 1 game");
        desktop.find(".row").sendKeys(Keys.ENTER);
        desktop.until(page -> desktop.focused().getText().equals("Club Championship"));
        desktop.keys(Keys.ARROW_RIGHT);
        desktop.until(page -> desktop.find(".surface [role=status]")
                .getDomProperty("textContent")
                .equals("2. d4"));
    }

    @Test
    void aSlowSourceShowsProgressAndTheCommandThatMakesItQuick(@TempDir Path other) throws Exception {
        try (var slow = new Site(Site.endless(other))) {
            desktop.open(slow.url("/"));
            desktop.click(".notices summary");
            desktop.sees(".notices", "-o 'endless games-indexed.plyz' --index");
            desktop.find(".games progress[value]:not([hidden])");
            desktop.reset();
            await("the searches to stop", () -> slow.running() == 0);
        }
    }

    @Test
    void thePageFollowsAFileThatChanges(@TempDir Path other) throws Exception {
        Path file = Files.writeString(other.resolve("games.pgn"), Site.numberedGames("Old", 1));
        try (var changing = new Site(file)) {
            desktop.open(changing.url("/"));
            lists(desktop, "1");
            Files.writeString(file, "1. e4 *\n", APPEND);
            await("the append", () -> changing.column("game", "").size() == 2);
            desktop.click(".row");
            desktop.sees(".notices", "The files have changed");
            lists(desktop, "1", "2");
            explores(desktop, "d4", "e4");
            desktop.reset();
        }
    }
}
