package io.plykit.server.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser with a profile of its own, used as a person would. Whatever it is asked to find, it waits for. */
public final class Browser implements AutoCloseable {
    public final RemoteWebDriver driver = Drivers.start();

    public Browser(int width, int height) {
        resize(width, height);
    }

    public void resize(int width, int height) {
        if (driver instanceof ChromeDriver) {
            devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        } else {
            new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
        }
    }

    /** A test that calls this is tagged {@code chromium}. */
    public Map<String, Object> devTools(String command, Map<String, Object> parameters) {
        return ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    /** Loads the page anew, even if only the fragment differs. */
    public void open(String url) {
        driver.get("about:blank");
        driver.get(url);
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public Object script(String body, Object... arguments) {
        return driver.executeScript(body, arguments);
    }

    public <T> T until(Function<WebDriver, T> condition) {
        return new WebDriverWait(driver, Duration.ofSeconds(40), Duration.ofMillis(20))
                .ignoring(StaleElementReferenceException.class)
                .until(condition);
    }

    public WebElement find(String css) {
        return until(ExpectedConditions.presenceOfElementLocated(By.cssSelector(css)));
    }

    /** An attribute of every match, as the page stands now. */
    @SuppressWarnings("unchecked")
    public List<String> each(String css, String attribute) {
        return (List<String>) script(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.getAttribute(arguments[1]))",
                css,
                attribute);
    }

    public void sees(String css, String text) {
        until(ExpectedConditions.textToBePresentInElementLocated(By.cssSelector(css), text));
    }

    public void doesNotSee(String css) {
        until(ExpectedConditions.invisibilityOfElementLocated(By.cssSelector(css)));
    }

    public void click(String css) {
        find(css).click();
    }

    /** The visible button or link that a person would know by this name. */
    public WebElement control(String name) {
        var named =
                By.xpath("//*[self::button or self::a or self::summary][normalize-space()='%s' or @aria-label='%1$s']"
                        .formatted(name));
        return until(page -> page.findElements(named).stream()
                .filter(WebElement::isDisplayed)
                .findFirst()
                .orElse(null));
    }

    public void press(String name) {
        control(name).click();
    }

    public void type(String field, String text) {
        WebElement input = find("[name=" + field + "]");
        input.clear();
        input.sendKeys(text);
    }

    public void choose(String css, String value) {
        new Select(find(css)).selectByValue(value);
    }

    public String value(String field) {
        return find("[name=" + field + "]").getDomProperty("value");
    }

    public WebElement focused() {
        return driver.switchTo().activeElement();
    }

    public void keys(CharSequence... keys) {
        mouse().sendKeys(keys).perform();
    }

    public Actions mouse() {
        return new Actions(driver, Duration.ZERO);
    }

    public Actions finger() {
        return mouse().setActivePointer(PointerInput.Kind.TOUCH, "finger");
    }

    public WebElement square(String name) {
        return find("[data-square=" + name + "]");
    }

    /** Makes a chess move by two clicks. */
    public void move(String uci) {
        click(".movable[data-square=" + uci.substring(0, 2) + "]");
        click(".target[data-square=" + uci.substring(2, 4) + "]");
    }

    public void drag(Actions pointer, String uci) {
        pointer.clickAndHold(find(".movable[data-square=" + uci.substring(0, 2) + "]"))
                .moveToElement(square(uci.substring(2, 4)))
                .release()
                .perform();
    }

    /** Makes a move in tic-tac-toe. */
    public void mark(String cell) {
        click(".open [data-move='" + cell + "']");
    }

    public void fitsItsScreen() {
        assertThat(
                        script(
                                "const {scrollWidth, clientWidth} = document.documentElement; return scrollWidth - clientWidth"))
                .as("pixels past the edge of the screen")
                .isEqualTo(0L);
    }

    /** Whether all of an element is on the screen without scrolling, with nothing over its middle. */
    public boolean isInSight(WebElement element) {
        return (Boolean) script("""
                const {left, top, right, bottom} = arguments[0].getBoundingClientRect();
                return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
                  && arguments[0].contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));""", element);
    }

    /** Saves the screen in {@code target/screenshots}, for a person to look at. */
    public void screenshot(String name) {
        try {
            Path folder = Files.createDirectories(Path.of("target", "screenshots"));
            Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Script errors and breaches of the content security policy, since the last call. Only Chromium reports them. */
    public List<String> complaints() {
        if (!(driver instanceof ChromeDriver)) {
            return List.of();
        }
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    /** Forgets the site's storage, and leaves it. */
    public void reset() {
        script("try { localStorage.clear(); } catch {}");
        driver.get("about:blank");
        driver.resetInputState();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
