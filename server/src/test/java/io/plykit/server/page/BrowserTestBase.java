package io.plykit.server.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.plykit.server.Engine;
import io.plykit.server.Service;
import io.plykit.server.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;

/** Two real browsers, which all tests of the page share: one the size of a desktop, and one of a phone. */
@Tag("browser")
@ExtendWith(Drivers.Installed.class)
public abstract class BrowserTestBase {
    protected static Browser desktop;
    protected static Browser phone;
    protected Service service;

    /** The browsers last as long as the JVM. JUnit's root store would close them after each class, when JVMs share the tests. */
    @BeforeAll
    static void startBrowsers() {
        if (phone == null) {
            desktop = untilExit(new Browser(1280, 800));
            phone = untilExit(new Browser(360, 740));
        }
    }

    private static Browser untilExit(Browser browser) {
        Runtime.getRuntime().addShutdownHook(new Thread(browser::close));
        return browser;
    }

    @BeforeEach
    void findService() throws Exception {
        service = Engine.SQLITE.service();
    }

    @AfterEach
    void nothingBrokeOnTheWay() {
        try {
            assertThat(desktop.complaints()).isEmpty();
            assertThat(phone.complaints()).isEmpty();
            phone.fitsItsScreen();
        } finally {
            desktop.reset();
            phone.reset();
            phone.resize(360, 740);
        }
    }

    /** Opens a game that was made through the API, in one of its seats. */
    protected void sit(Browser browser, Table table, int seat) {
        sit(browser, service.url(""), table, seat);
    }

    protected static void sit(Browser browser, String site, Table table, int seat) {
        browser.open(site + "/");
        keepSeat(browser, table, seat);
        browser.script("location.hash = arguments[0]", "#/game/" + table.id());
        browser.find(".status");
    }

    /** Stores a seat in the form that the first release used. */
    protected static void keepSeat(Browser browser, Table table, int seat) {
        browser.script("""
                const [id, seat, token] = arguments;
                localStorage.setItem('plykit.seat.' + id, JSON.stringify({id, title: 'A game', since: Date.now(), seat, token}));""", table.id(), seat, seat == 1 ? table.first() : table.second());
    }

    /** The desktop and the phone take turns, and the desktop begins. */
    protected static void alternate(String moves) {
        Browser mover = desktop;
        for (String move : moves.split(" ")) {
            mover.move(move);
            mover = mover == desktop ? phone : desktop;
        }
    }
}
