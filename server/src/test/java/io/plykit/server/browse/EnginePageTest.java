package io.plykit.server.browse;

import static io.plykit.server.Service.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service;
import io.plykit.server.engine.StandIn;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class EnginePageTest extends ClubPageTestBase {
    @TempDir
    Path other;

    @Test
    void withoutAnEngineThePageSaysHowToAddOne() {
        open(desktop, "");
        desktop.press("Engine");
        desktop.sees(".engine", "--engine PATH");
    }

    @Test
    @Tag("firefox")
    void stockfishsLinesAreShownAndPlayed() throws Exception {
        try (var analysed = Site.withEngine(StandIn.stockfish(), Site.club(other))) {
            desktop.open(analysed.url("/#moves=f3+e5+g4"));
            desktop.find(".rows");
            desktop.keys("e");
            desktop.sees(".engine-lines button", "2… Qh4#");
            desktop.until(
                    page -> desktop.each(".engine-arrows path", "data-color").size() == 3);
            desktop.find(".evaluation-bar[aria-label='Evaluation: #-1']");
            desktop.screenshot("browse-engine");
            desktop.click(".engine-lines button");
            desktop.sees(".engine", "Checkmate.");
            assertThat(desktop.each(".engine-arrows path", "data-color")).isEmpty();
            desktop.reset();
        }
    }

    @Test
    void anOldLineGoesWithItsPositionAndTheEngineRestsWhenSwitchedOff() throws Exception {
        var standIn = new StandIn(other);
        try (var analysed = Site.withEngine(standIn.program(), Site.club(other))) {
            phone.open(analysed.url("/#moves=Nf3+Nf6&engine=1"));
            phone.sees(".engine-lines button", "2. e4 e5");
            phone.fitsItsScreen();
            phone.screenshot("browse-engine-phone");
            holdRequests(phone, "api/engine");
            phone.keys(Keys.HOME);
            stands(phone, 'N', "g1");
            assertThat(phone.find(".engine-lines").getText()).isEmpty();
            assertThat(phone.each(".engine-arrows path", "data-color")).isEmpty();
            phone.press("Engine");
            await("the engine to be stopped", () -> standIn.noted("commands").contains("stop"));
            phone.reset();
        }
        assertThat(standIn.running("starts")).isZero();
    }

    @Test
    void theEngineGetsNothingOfARequestButAPositionWrittenAnew() throws Exception {
        var standIn = new StandIn(other);
        try (var analysed = Site.withEngine(standIn.program(), Site.club(other))) {
            String route = "/api/engine?fen=4k3/8/8/8/8/8/4P3/4K3";
            analysed.get(route + "+w+-+-+0+1%0Aquit").expect(422);
            analysed.get(route + "&Threads=9").expect(400);
            Service.send(analysed.request(route).header("Sec-Fetch-Site", "cross-site"))
                    .join()
                    .expect(403);
            await(
                    "a line",
                    () -> analysed.get(route + "%0Aw").expect(200).json().has("name")
                            && standIn.noted("commands").size() > 5);
            assertThat(standIn.noted("commands"))
                    .filteredOn(command -> !command.matches("uci|isready|stop|go movetime \\d+"))
                    .containsOnly("setoption name MultiPV value 3", "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
        }
    }
}
