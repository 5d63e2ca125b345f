package io.plykit.server.page;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.HUGE;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** Contrast in both themes, and layouts on phones. */
class LooksPageTest extends BrowserTestBase {
    /** WCAG's least ratio for text. */
    private static final double READABLE = 4.5;

    /** The ratio of an element's text to what is behind it, in the worse of the two themes. */
    private static final String CONTRAST = """
            const canvas = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
            const luminance = (colors) => {
              for (const color of colors) { canvas.fillStyle = color; canvas.fillRect(0, 0, 1, 1); }
              const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
                .map((c) => c / 255).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
              return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
            };
            return Math.min(...['dark', 'light'].map((theme) => {
              document.documentElement.dataset.theme = theme;
              const behind = [];
              for (let e = arguments[0]; e; e = e.parentElement) behind.unshift(getComputedStyle(e).backgroundColor);
              const ratio = luminance(behind) / luminance([...behind, getComputedStyle(arguments[0]).color]);
              return Math.max(ratio, 1 / ratio);
            }));""";

    /** One visible control of each look that has not been seen yet. Squares of a chess board have no text. */
    private static final String NEW_KINDS = """
            const seen = (window.seenKinds ??= new Set());
            const scope = document.querySelector('dialog') ?? document;
            return [...scope.querySelectorAll('a, button, select, input, textarea, summary')].filter((e) => {
              const kind = [e.tagName, e.className, e.ariaCurrent, e.parentElement.className].join();
              return e.checkVisibility() && !e.closest('.chess') && !seen.has(kind) && seen.add(kind);
            });""";

    @Test
    void everyControlIsReadableInEachStateAndTheme() {
        Table table = service.table(CHESS);
        table.play(0, "e4 e5");
        service.post(table.path() + "/draw", "{\"agree\":true}", table.bearer(2))
                .expect(200);
        sit(desktop, table, 1);
        assertThat(desktop.script("return matchMedia('(hover: hover)').matches"))
                .isEqualTo(true);
        assertReadableControls();
        desktop.press("Resign");
        assertReadableControls();
        desktop.press("Yes, resign");
        desktop.control("New game");
        assertReadableControls();
        desktop.press("New game");
        desktop.sees(".recent", "resignation");
        desktop.type("k", "9");
        desktop.press("Play tic-tac-toe");
        assertReadableControls();
        desktop.script("location.hash = '#/solve/3,3,3/XX-OO-X-O'");
        desktop.find(".win");
        assertReadableControls();
        desktop.press("Chess lab");
        desktop.type("pgn", "1. e4 (1. d4 d5) *");
        desktop.press("Measure it");
        desktop.press("1. d4");
        assertReadableControls();
    }

    @SuppressWarnings("unchecked")
    private static void assertReadableControls() {
        var controls = (List<WebElement>) desktop.script(NEW_KINDS);
        assertThat(controls).isNotEmpty();
        for (WebElement control : controls) {
            assertReadable(control, "at rest");
            desktop.script("arguments[0].focus({focusVisible: true})", control);
            assertReadable(control, "focused");
            desktop.mouse().moveToElement(control).perform();
            assertReadable(control, "under the mouse");
        }
    }

    private static void assertReadable(WebElement control, String state) {
        assertThat(((Number) desktop.script(CONTRAST, control)).doubleValue())
                .as(() -> control.getDomProperty("outerHTML") + " " + state)
                .isGreaterThanOrEqualTo(READABLE);
    }

    @Test
    void theHeaderFitsEveryPhone() {
        phone.open(service.url("/"));
        for (int width : new int[] {320, 375, 390, 414, 440}) {
            phone.resize(width, 740);
            phone.fitsItsScreen();
            assertThat(phone.script(
                            "const top = document.querySelector('.top'); return top.scrollWidth - top.clientWidth"))
                    .isEqualTo(0L);
        }
        phone.screenshot("home-phone");
    }

    /** This is what a small phone's browser leaves of its screen. */
    @Test
    void aPhoneHeldUprightShowsBothClocksWithTheBoard() {
        phone.resize(375, 550);
        sit(phone, service.table("{\"game\":\"chess\",\"clock\":{\"limit\":5400}}"), 2);
        phone.fitsItsScreen();
        var box = phone.find(".players").getRect();
        assertThat(box.y + box.height).isLessThanOrEqualTo(550);
        phone.screenshot("upright-clocks");
    }

    @Test
    void aPhoneHeldSidewaysShowsTheWholeBoardAndTheClocks() {
        phone.resize(740, 360);
        for (String game : List.of(CHESS, HUGE)) {
            sit(phone, service.table(game.replace("}", ",\"clock\":{\"limit\":300,\"increment\":0}}")), 1);
            phone.fitsItsScreen();
            for (String part : List.of(".board", ".players")) {
                var box = phone.find(part).getRect();
                assertThat(box.y + box.height).as(part).isLessThanOrEqualTo(360);
            }
            phone.screenshot(game.equals(CHESS) ? "sideways-chess" : "sideways-huge");
        }
    }
}
