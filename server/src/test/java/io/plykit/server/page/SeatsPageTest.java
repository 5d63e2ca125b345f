package io.plykit.server.page;

import static io.plykit.server.Service.CHESS;
import static io.plykit.server.Service.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Service.Answer;
import io.plykit.server.Table;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Who sits where: invites, watchers, and the list of one's games. */
class SeatsPageTest extends BrowserTestBase {
    @Test
    void hostsWatchersAndLatecomersAreToldWhatTheyAre() {
        desktop.open(service.url("/"));
        desktop.press("Play chess with a friend");
        String invite = desktop.value("invite");
        desktop.open(invite);
        desktop.sees(".panel", "your own invite");

        desktop.press("Link for watchers");
        phone.open(desktop.value("watch"));
        phone.sees(".panel", "You are watching");
        desktop.sees(".players", "Not here yet");

        phone.open(invite);
        phone.sees(".players", "You");
        phone.reset();
        phone.open(invite);
        phone.sees(".panel", "Both seats are taken, so you are watching.");
        phone.open(service.url("/#/game/gone"));
        phone.sees("main", "There is no such game.");
    }

    @Test
    void aGuestSeesTheirColourAndASetUpPositionAndIsToldOfABrokenLink() {
        Answer game = service.post("/api/games", "{\"game\":\"chess\",\"fen\":\"4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\"}");
        String link = service.url("/#/join/" + game.get("id") + "/" + game.get("invite"));
        phone.resize(375, 553);
        phone.open(link.substring(0, link.length() - 1));
        phone.sees("main", "You play Black.");
        phone.sees("main", "with Black to move");
        assertThat(phone.each("[data-piece]", "data-square")).containsExactly("e1", "e2", "e8");
        phone.screenshot("join-phone");
        phone.press("Join the game");
        phone.sees("main", "This invite link is incomplete.");

        keepSeat(phone, new Table(service, game.get("id"), "", "no token of this game"), 2);
        phone.open(service.url("/#/game/" + game.get("id")));
        phone.move("e8d8");
        phone.sees("#alert", "Your move was not played. This browser no longer has a seat in this game.");
    }

    @Test
    void aGameThatNobodyJoinedIsCalledOffAndNotLost() {
        desktop.open(service.url("/"));
        desktop.press("Play chess with a friend");
        desktop.press("Call off");
        desktop.press("Yes, call it off");
        desktop.sees(".status", "Called off before anyone joined");
        assertThat(desktop.each(".player[data-active]", "class")).isEmpty();
    }

    @Test
    void yourGamesGiveSideTurnAndResultAndLeaveNoRunningGameOut() {
        phone.open(service.url("/"));
        Table oldest = service.table(CHESS);
        oldest.play(0, "e4");
        keepSeat(phone, oldest, 2);
        for (int i = 0; i < 21; i++) {
            Table finished = service.table(SMALL);
            finished.resign(2);
            keepSeat(phone, finished, 1);
        }
        phone.reload();
        phone.sees(".recent li", "as Black");
        phone.sees(".recent li", "Your move");
        phone.sees(".recent li + li", "You win by resignation");
        phone.click(".recent a");
        phone.move("e7e5");
    }

    @Test
    @Tag("chromium")
    void aBrowserThatBlocksStorageCanPlayAndIsWarned() {
        var blocked = desktop.devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
                Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('Denied', 'SecurityError'); }})"""));
        try {
            desktop.open(service.url("/"));
            desktop.press("Switch between light and dark");
            desktop.press("Play chess with a friend");
            desktop.sees(".panel", "This browser blocks storage");
            desktop.move("e2e4");
            desktop.sees(".moves", "e4");
            assertThat(desktop.find("#alert").getText()).isEmpty();
        } finally {
            desktop.devTools("Page.removeScriptToEvaluateOnNewDocument", blocked);
        }
    }
}
