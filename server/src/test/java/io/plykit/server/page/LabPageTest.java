package io.plykit.server.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.chess.codec.GameCodec;
import io.plykit.server.page.Network.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The chess lab, and the page that describes the API. */
class LabPageTest extends BrowserTestBase {
    @TempDir
    Path folder;

    private void measure(String pgn) {
        desktop.open(service.url("/#/lab"));
        desktop.type("pgn", pgn);
        desktop.press("Measure it");
    }

    private void chooseFile(byte[] bytes) throws IOException {
        desktop.find("[type=file]")
                .sendKeys(Files.write(folder.resolve("games.pgn"), bytes).toString());
    }

    private static void pickGame(int number) {
        desktop.click(".toolbar option:nth-child(" + number + ")");
    }

    private static String selection() {
        return (String) desktop.script(
                "const box = document.activeElement; return box.value.slice(box.selectionStart, box.selectionEnd + 4)");
    }

    @Test
    void keepsNamesAsTextAndItsLinkHoldsTheGame() {
        measure("[White \"<img src=x>\"]\n\n1. f3 {<b>weak</b>} e5 2. g4 Qh4# 0-1");
        desktop.sees(".panel h1", "<img src=x>");
        desktop.sees(".comment", "<b>weak</b>");
        assertThat(desktop.each("main img, main b", "class")).isEmpty();
        assertThat(desktop.each(".bar", "height")).hasSize(4);
        GameCodec.all().forEach(codec -> desktop.sees(".sizes", codec.name()));
        // Firefox's driver does not scroll to a part of an SVG by itself.
        desktop.script("arguments[0].scrollIntoView()", desktop.find(".chart"));
        desktop.mouse().click(desktop.find(".plot g:last-child")).perform();
        desktop.sees(".cost", "2… Qh4# costs");

        String link = desktop.value("share");
        phone.open(link);
        phone.press("Last move");
        phone.find("[data-square=h4][data-piece=q]");
        for (String damaged :
                List.of(link.substring(0, link.length() - 1), link.substring(0, link.lastIndexOf('/') - 1))) {
            phone.open(damaged);
            phone.sees("main", "The link is cut short");
        }
    }

    @Test
    void aLinkFromTheFirstReleaseStillOpens() {
        phone.open(service.url("/#/lab/ghjF"));
        phone.sees(".panel", "4 plies · 0-1");
    }

    @Test
    void selectsAnIllegalMoveAndGivesItsNumber() {
        measure("{Réti – Euwe} 1. e4 e5 2. Ke2 Ke7 3. Ke2 Ke8");
        desktop.sees("#alert", "Ke2");
        assertThat(desktop.find("#alert").getText()).contains("3");
        assertThat(selection()).isEqualTo("Ke2 Ke8");
    }

    @Test
    void stepsThroughGlyphsVariationsAndWholeComments() {
        String prose = "A long remark. ".repeat(12).strip();
        measure("1. e4! {[%eval 31,20] [%clk 0:02:59] " + prose
                + "} e5 (1... c5 $14 2. Nf3 (2. c3 {Alapin}) d6 3. Ke3) 2. Nf3 *");
        assertThat(desktop.find(".comment").getText()).isEqualTo(prose);
        desktop.keys(Keys.ARROW_RIGHT);
        desktop.sees(".moves [aria-current]", "e4!");
        desktop.sees(".readings", "Evaluation +0.31 · Clock 0:02:59");
        desktop.keys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
        desktop.sees(".moves [aria-current]", "1… c5 +=");
        desktop.keys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
        desktop.find("[data-square=c3][data-piece=P]");
        desktop.sees(".cost", "2. c3 is in a variation");
        desktop.sees(".warnings", "Ke3");
        desktop.screenshot("lab-variations");
        desktop.keys(Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_RIGHT);
        desktop.sees(".cost", "1… e5 costs");
    }

    @Test
    void reloadAndBackKeepAPastedGame() {
        String pgn = "[White \"Kept\"]\n\n1. d4 *";
        measure(pgn);
        desktop.sees(".panel h1", "Kept");
        desktop.reload();
        desktop.sees(".panel h1", "Kept");
        desktop.press("Solve");
        desktop.sees(".status", "to move");
        desktop.driver.navigate().back();
        desktop.sees(".panel h1", "Kept");
        desktop.driver.navigate().back();
        desktop.control("Measure it");
        assertThat(desktop.value("pgn")).isEqualTo(pgn);
    }

    @Test
    void reachesEveryGameOfALargeFilePastBadAndOverlongOnes() throws Exception {
        String games = "\uFEFF[White \"Bad\"]\r\n\r\n1. e5 *\r\n\r\n"
                + "[White \"Long\"]\r\n\r\n" + "Nf3 Nf6 Ng1 Ng8 ".repeat(5000) + "*\r\n\r\n"
                + ("[White \"Réti\"]\r\n\r\n1. Nf3 {" + "[Event x] ".repeat(200) + "} *\r\n\r\n").repeat(1000)
                + "[White \"Last\"]\r\n\r\n1. d4 *";
        desktop.open(service.url("/#/lab"));
        chooseFile(games.getBytes(UTF_8));
        desktop.sees(".notice", "Game 1 cannot be read");
        assertThat(selection()).startsWith("e5 *");
        assertThat(desktop.each(".toolbar option", "value")).hasSize(1003);
        pickGame(2);
        desktop.sees(".notice", "up to 2000 plies");
        pickGame(1003);
        desktop.sees(".panel h1", "Last");
        desktop.reload();
        desktop.sees(".panel h1", "Last");
        desktop.sees(".toolbar", "Only this game was kept of the file’s 1,003");

        desktop.script("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(['[Black "Dropped"]\\n\\n1. d4 *'], 'one.pgn'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));""");
        desktop.sees(".panel h1", "Dropped");
    }

    @Test
    void theFiguresAreNeverThoseOfAnotherGameThanTheListNames() throws Exception {
        try (var network = new Network(service)) {
            desktop.open(network.site() + "/#/lab");
            chooseFile(
                    "[White \"A\"]\n\n1. a3 *\n\n[White \"B\"]\n\n1. b3 *\n\n[White \"C\"]\n\n1. c3 *".getBytes(UTF_8));
            desktop.sees(".panel h1", "A –");
            network.cut();
            pickGame(2);
            desktop.sees(".notice", "cannot be reached");
            assertThat(desktop.each("[name=share]", "value")).isEmpty();

            network.mend();
            network.spoil("/lab/", Fault.DELAY_ANSWER);
            long asked = network.count("/lab/");
            desktop.press("Try again");
            network.awaitRequests("/lab/", asked + 1);
            pickGame(3);
            network.mend();
            desktop.sees(".panel h1", "C –");
        }
    }

    @Test
    void aFileInAnotherEncodingIsMeasuredAndCanBeReadRightly() throws Exception {
        String pgn = "[White \"Müller\"]\n\n1. e4 e5 1-0\n";
        desktop.open(service.url("/#/lab"));
        chooseFile(pgn.getBytes(UTF_16));
        desktop.sees(".notice", "UTF-16");
        desktop.choose("[name=encoding]", "utf-16be");
        desktop.sees(".panel h1", "Müller");

        desktop.press("Another game");
        chooseFile(pgn.getBytes(ISO_8859_1));
        desktop.sees(".notice", "not UTF-8");
        desktop.sees(".panel", "2 plies");
        desktop.choose("[name=encoding]", "windows-1251");
        desktop.sees(".panel h1", "Mьller");
        desktop.reload();
        desktop.choose("[name=encoding]", "windows-1252");
        desktop.sees(".panel h1", "Müller");
    }

    @Test
    void aGameIsFoundInTheListAndThenTheArrowsStepThroughIt() throws Exception {
        try (var network = new Network(service)) {
            desktop.open(network.site() + "/#/lab");
            network.spoil("/lab/pgn", Fault.DELAY_ANSWER);
            chooseFile("""
                    [White "Ek"]

                    1. a3 *

                    [White "Réti"]
                    [Date "1924.03.??"]

                    1. Nf3 d5 1-0

                    [White "Holm"]

                    1. c3 *""".getBytes(UTF_8));
            desktop.sees(".loading", "Reading the games");
            network.mend();
            desktop.type("search", "1924 reti" + Keys.ENTER);
            desktop.sees(".panel h1", "Réti");
            assertThat(desktop.find(".picker select").getText().strip()).isEqualTo("2. Réti – ? · 1-0 · 1924.03");
            desktop.keys(Keys.ARROW_RIGHT);
            desktop.sees(".cost", "1. Nf3");
            desktop.click(".sizes tr:nth-child(2) input");
            desktop.keys(Keys.ARROW_RIGHT);
            desktop.sees(".cost", "1… d5");
            assertThat(desktop.find(".sizes tr:nth-child(2) input").isSelected())
                    .isTrue();
        }
    }

    @Test
    @Tag("chromium")
    void textThatIsDroppedInTheBoxLeavesTheRestThere() {
        desktop.open(service.url("/#/lab"));
        desktop.type("pgn", "1. e4 e5 ");
        var box = desktop.find("[name=pgn]").getRect();
        var data =
                Map.of("items", List.of(Map.of("mimeType", "text/plain", "data", "2. Nf3")), "dragOperationsMask", 1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            desktop.devTools(
                    "Input.dispatchDragEvent", Map.of("type", type, "x", box.x + 300, "y", box.y + 15, "data", data));
        }
        desktop.until(page -> desktop.value("pgn").contains("Nf3"));
        assertThat(desktop.value("pgn")).isEqualTo("1. e4 e5 2. Nf3");
    }

    @Test
    void onASmallPhoneTheBoardAndItsButtonsShowTogether() {
        phone.resize(375, 553);
        try {
            phone.open(service.url("/#/lab"));
            phone.press("Try an example");
            var buttons = phone.find(".stepper").getRect();
            assertThat(buttons.y + buttons.height).isLessThanOrEqualTo(553);
            phone.screenshot("lab-phone");
        } finally {
            phone.resize(360, 740);
        }
    }

    @Test
    void aRefusedFileCanBeChosenAgain() throws Exception {
        desktop.open(service.url("/#/lab"));
        chooseFile(new byte[17 << 20]);
        desktop.sees("#alert", "up to 16 MiB");
        assertThat(desktop.find("[type=file]").getDomProperty("value")).isEmpty();
        chooseFile("[White \"Mended\"]\n\n1. e4 *".getBytes(UTF_8));
        desktop.sees(".panel h1", "Mended");
    }

    @Test
    @Tag("chromium")
    void aDroppedFolderIsCalledAFolder() {
        desktop.open(service.url("/#/lab"));
        desktop.control("Measure it");
        var data = Map.of("items", List.of(), "files", List.of(folder.toString()), "dragOperationsMask", 1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            desktop.devTools("Input.dispatchDragEvent", Map.of("type", type, "x", 600, "y", 120, "data", data));
        }
        desktop.sees("#alert", "is a folder");
    }

    @Test
    void theApiPageTriesARouteWithItsExample() {
        desktop.open(service.url("/api/docs/"));
        desktop.click("#operations-Analysis-measureCode .opblock-summary-control");
        desktop.press("Execute");
        desktop.sees(".live-responses-table", "\"steps\"");
    }
}
