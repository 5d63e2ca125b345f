package io.plykit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless Chromium with a profile of its own. Whatever it is asked to find, it waits for. */
final class Browser implements AutoCloseable {
    /** Selenium warns of DevTools bindings, which these tests do without. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;

    Browser(int width, int height) {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    private static File onPath(String program) {
        var found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent(), program + " is not on the PATH");
        return found.get();
    }

    /** Loads the page anew, even if only the fragment differs. */
    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    <T> T until(Function<WebDriver, T> condition) {
        return new WebDriverWait(driver, Duration.ofSeconds(20), Duration.ofMillis(20))
                .ignoring(StaleElementReferenceException.class)
                .until(condition);
    }

    WebElement find(String css) {
        return until(ExpectedConditions.presenceOfElementLocated(By.cssSelector(css)));
    }

    /** An attribute of every match, as the page stands now. */
    List<String> each(String css, String attribute) {
        return driver.findElements(By.cssSelector(css)).stream()
                .map(element -> element.getDomAttribute(attribute))
                .toList();
    }

    void sees(String css, String text) {
        until(ExpectedConditions.textToBePresentInElementLocated(By.cssSelector(css), text));
    }

    void click(String css) {
        find(css).click();
    }

    /** Clicks the button that a person would know by this name. */
    void press(String name) {
        until(ExpectedConditions.elementToBeClickable(
                        By.xpath("//button[normalize-space()='%s' or @aria-label='%1$s']".formatted(name))))
                .click();
    }

    void type(String field, String text) {
        WebElement input = find("[name=" + field + "]");
        input.clear();
        input.sendKeys(text);
    }

    void choose(String css, int option) {
        new Select(find(css)).selectByIndex(option);
    }

    String value(String field) {
        return find("[name=" + field + "]").getDomProperty("value");
    }

    void keys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void move(String uci) {
        click(".movable[data-square=" + uci.substring(0, 2) + "]");
        click(".target[data-square=" + uci.substring(2, 4) + "]");
    }

    void mark(String cell) {
        click(".open [data-move='" + cell + "']");
    }

    void fitsItsScreen() {
        assertThat(driver.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    /** Script errors and breaches of the content security policy, since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
