package io.plykit.server.page;

import static io.plykit.server.Service.CHESS;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service;
import io.plykit.server.Table;
import io.plykit.server.page.Network.Fault;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** Draws, rematches and calling a game off, when clicks come late or twice. */
class OffersPageTest extends BrowserTestBase {
    private static final String BLITZ = "{\"game\":\"chess\",\"name\":\"Ann\",\"clock\":{\"limit\":300}}";

    private Network network;

    @BeforeEach
    void connect() throws IOException {
        network = new Network(service);
    }

    @AfterEach
    void disconnect() throws IOException {
        network.close();
    }

    @Test
    void anOfferWhoseAnswerWasLostDoesNotAcceptALaterOne() throws Exception {
        Table table = service.table(CHESS);
        sit(desktop, network.site(), table, 1);
        network.spoil("/draw", Fault.LOSE_ANSWER);
        desktop.press("Offer a draw");
        Service.await("the offer", () -> table.state().get("drawOffer").equals("1"));
        network.spoil("/draw", Fault.LOSE_REQUEST);
        table.draw(2, false);
        desktop.sees("#declined", "Black declined your offer of a draw.");
        desktop.move("e2e4");
        desktop.doesNotSee("#declined");
        table.draw(2, true);
        desktop.sees("#offer", "Black offers a draw.");
        network.mend();
        desktop.until(page -> !desktop.script("return Object.keys(localStorage).join()")
                .toString()
                .contains("unsent"));
        assertThat(table.state().get("status")).isEqualTo("PLAYING");
        assertThat(table.state().get("drawOffer")).isEqualTo("2");
    }

    @Test
    void anAcceptanceWaitsThroughAReloadAndLocksTheBoard() {
        Table table = service.table(CHESS);
        table.draw(2, true);
        sit(desktop, network.site(), table, 1);
        network.spoil("/draw", Fault.LOSE_REQUEST);
        desktop.press("Accept the draw");
        desktop.reload();
        desktop.sees("#offer", "Sending your answer");
        assertThat(desktop.each(".movable", "data-square")).isEmpty();
        network.mend();
        desktop.sees(".status", "Draw by agreement");
    }

    @Test
    void callingOffNeverResignsAGameThatAFriendHasJoined() {
        desktop.open(network.site() + "/");
        desktop.press("Play chess with a friend");
        String invite = desktop.value("invite");
        desktop.press("Call off");
        desktop.control("Yes, call it off");
        phone.open(invite);
        desktop.doesNotSee("dialog");
        desktop.control("Resign");

        desktop.press("Play");
        desktop.press("Play chess with a friend");
        String[] link = desktop.value("invite").split("/");
        String game = "/api/games/" + link[link.length - 2];
        network.cut();
        desktop.press("Call off");
        desktop.press("Yes, call it off");
        service.post(game + "/join", "{\"invite\":\"" + link[link.length - 1] + "\"}")
                .expect(200);
        network.mend();
        desktop.sees("#alert", "The game was not called off. Your friend had just joined.");
        assertThat(service.get(game).get("status")).isEqualTo("PLAYING");
    }

    @Test
    void aRematchCanBeCalledOffOrDeclinedAndThenOfferedAgain() {
        Table table = service.table(BLITZ);
        table.resign(1);
        sit(desktop, table, 1);
        sit(phone, table, 2);
        phone.press("Rematch");
        phone.press("Call off");
        phone.press("Yes, call it off");
        phone.sees(".status", "You win by resignation");

        desktop.press("Rematch");
        desktop.sees(".panel", "Waiting for your friend");
        phone.sees("#offer", "Ann would like a rematch.");
        phone.screenshot("rematch-phone");
        phone.press("Decline");
        desktop.sees("#declined", "Black declined the rematch.");

        phone.press("Rematch");
        desktop.press("Accept");
        phone.sees(".players", "Ann");
        phone.move("d2d4");
        desktop.sees(".status", "Your move");
    }

    @Test
    void onASmallPhoneAnOfferIsInSightWithTheBoardAndTheClocks() {
        Table table = service.table(BLITZ);
        table.play(0, "e4 e5");
        table.draw(1, true);
        for (int[] screen : List.of(new int[] {375, 553}, new int[] {667, 331})) {
            phone.resize(screen[0], screen[1]);
            sit(phone, table, 2);
            phone.screenshot("draw-offer-" + screen[0]);
            assertThat(List.of(
                            phone.control("Accept the draw"),
                            phone.control("Decline"),
                            phone.square("a1"),
                            phone.square("h8"),
                            phone.find(".clock[data-seat='2']")))
                    .allMatch(phone::isInSight);
        }
    }

    /** The button is put under the finger, since where it appears depends on the screen and on how it is scrolled. */
    @Test
    void theSecondHalfOfADoubleTapOnAcceptDoesNotAskForARematch() {
        Table table = service.table(CHESS);
        table.draw(1, true);
        phone.resize(375, 553);
        sit(phone, table, 2);
        WebElement accept = phone.control("Accept the draw");
        phone.script("""
                const {x, y, width, height} = arguments[0].getBoundingClientRect();
                const rematch = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Rematch');
                Object.assign(rematch.style, {position: 'fixed', zIndex: 9, left: x + 'px', top: y + 'px', width: width + 'px', height: height + 'px'});
                // The test may be slow to tap again, so the page is told that no time has passed.
                Object.defineProperty(MouseEvent.prototype, 'timeStamp', {configurable: true, value: 0});""", accept);
        phone.finger().click(accept).perform();
        phone.finger().click(phone.control("Rematch")).perform();
        phone.script("Object.defineProperty(MouseEvent.prototype, 'timeStamp', {value: 1000})");
        assertThat(phone.find(".status").getText()).isEqualTo("Draw by agreement");
        assertThat(table.state().get("rematchOffer")).isEqualTo("0");
        phone.finger().click(phone.control("Rematch")).perform();
        phone.sees(".panel", "Waiting for your friend");
    }
}
