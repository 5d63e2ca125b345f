package io.plykit.server.page;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts Chromium, or with {@code -Dplykit.browser=firefox} Firefox. Neither can look up a host's name. */
final class Drivers {
    /** Selenium warns of DevTools bindings, which these tests do without. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static final boolean FIREFOX = "firefox".equals(System.getProperty("plykit.browser"));

    /** Without the browser and its driver, every test of a class is reported as skipped. */
    static final class Installed implements ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return (FIREFOX ? Stream.of("firefox-esr", "geckodriver") : Stream.of("chromium", "chromedriver"))
                    .filter(program -> find(program).isEmpty())
                    .map(program -> ConditionEvaluationResult.disabled(program + " is not on the PATH"))
                    .findFirst()
                    .orElse(ConditionEvaluationResult.enabled("a browser is installed"));
        }
    }

    private Drivers() {}

    static RemoteWebDriver start() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        return FIREFOX ? firefox() : chromium();
    }

    private static RemoteWebDriver chromium() {
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                // A headless browser finds no mouse, and would leave out every style for hovering.
                .addArguments("--blink-settings=primaryHoverType=2,availableHoverTypes=2");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static RemoteWebDriver firefox() {
        int mouseThatHovers = 6;
        var options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.proxy.type", 0)
                .addPreference("ui.primaryPointerCapabilities", mouseThatHovers)
                .enableBiDi();
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) {
        return find(program).orElseThrow();
    }

    private static Optional<File> find(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
