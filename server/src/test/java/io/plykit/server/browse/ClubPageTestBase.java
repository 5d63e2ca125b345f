package io.plykit.server.browse;

import io.plykit.server.page.Browser;
import io.plykit.server.page.BrowserTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The page over the club's six games, and then 120 numbered ones. */
abstract class ClubPageTestBase extends BrowserTestBase {
    @TempDir
    static Path folder;

    static Site site;

    @BeforeAll
    static void start() throws IOException {
        site = new Site(
                Site.club(folder), Files.writeString(folder.resolve("guests.pgn"), Site.numberedGames("Guest", 120)));
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    static void open(Browser browser, String view) {
        browser.open(site.url("/#" + view));
        browser.find(".games .results > *");
    }

    static void lists(Browser browser, String... games) {
        browser.until(page -> browser.each(".games .results:not([aria-busy]) .row", "data-game")
                .equals(List.of(games)));
    }

    static void explores(Browser browser, String... moves) {
        browser.until(page -> browser.each(".explorer .results:not([aria-busy]) tbody tr", "data-san")
                .equals(List.of(moves)));
    }

    static void stands(Browser browser, char piece, String square) {
        browser.find("[data-square=" + square + "][data-piece=" + piece + "]");
    }

    /** Reloads once the address has caught up with the page. */
    static void reloadAt(Browser browser, String part) {
        browser.until(page -> page.getCurrentUrl().contains(part));
        browser.reload();
    }

    /** From now on the page's requests whose address has this part get no answer. */
    static void holdRequests(Browser browser, String part) {
        browser.script("""
                const [part, fetchNow] = [arguments[0], window.fetch];
                window.fetch = (url, options) => (url.includes(part) ? new Promise(() => {}) : fetchNow(url, options));""", part);
    }
}
