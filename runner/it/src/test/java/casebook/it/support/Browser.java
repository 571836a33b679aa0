package casebook.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casebook.model.Host;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Controls the system's headless Chromium on local HTML files. */
public final class Browser implements AutoCloseable {
  // Selenium warns about missing DevTools bindings for this Chromium version; they are unused.
  private static final Logger SELENIUM_LOGGER = Logger.getLogger("org.openqa.selenium");

  public final ChromeDriver driver;

  private Browser(ChromeDriver driver) {
    this.driver = driver;
  }

  /** Skips the test where there is no Chromium, except in CI, where that is a failure. */
  public static Browser start() {
    Host host = Host.current();
    Optional<Path> chromium = findExecutable(host);
    Optional<Path> chromedriver = host.findExecutable("chromedriver");
    boolean found = chromium.isPresent() && chromedriver.isPresent();
    String skipMessage =
        "the browser tests need google-chrome or chromium, and chromedriver on the PATH (Debian: chromium, chromium-driver)";
    assertThat(found || !"true".equals(System.getenv("CI"))).as(skipMessage).isTrue();
    assumeTrue(found, skipMessage);

    SELENIUM_LOGGER.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.orElseThrow().toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.WARNING);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    Browser browser =
        new Browser(
            new ChromeDriver(
                new ChromeDriverService.Builder()
                    .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                    .build(),
                options));
    browser.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    browser.emulate(1280, "light");
    browser.driver.get("about:blank");
    browser.drainProblems(); // Discards the log entries of the browser's start page.
    return browser;
  }

  /** On Ubuntu 24.04, Chromium has no usable sandbox and Google Chrome has. */
  public static Optional<Path> findExecutable(Host host) {
    return host.findExecutable("google-chrome", "chromium", "chromium-browser");
  }

  /** Pastes into a temporary text area with the keyboard, and returns its value. */
  public String pasteClipboard() {
    WebElement textArea =
        (WebElement)
            driver.executeScript(
                "return document.body.appendChild(document.createElement('textarea'))");
    textArea.sendKeys(Keys.chord(Keys.SHIFT, Keys.INSERT));
    return (String)
        driver.executeScript("arguments[0].remove(); return arguments[0].value", textArea);
  }

  public void emulate(int width, String theme) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
  }

  /** Loads {@code page} at {@code route} with a full navigation, as an external link does. */
  public void open(Path page, String route) {
    driver.get("about:blank");
    driver.get(page.toUri() + "#/" + route);
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public void follow(String linkText) {
    driver.findElement(By.linkText(linkText)).click();
  }

  public void press(String buttonText) {
    driver.findElement(By.xpath("//button[.='" + buttonText + "']")).click();
  }

  public void choose(String name, String value) {
    find("select[name='" + name + "'] option[value='" + value + "']").click();
  }

  /** Returns the text of each visible element that matches {@code selector}. */
  public List<String> getVisibleTexts(String selector) {
    return evaluateStrings(
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText)",
        selector);
  }

  public List<String> getAttributes(String selector, String name) {
    return evaluateStrings(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.getAttribute(arguments[1]))",
        selector,
        name);
  }

  /** Returns the ids of the cases linked from the elements that match {@code selector}. */
  public List<String> getLinkedCaseIds(String selector) {
    return getAttributes(selector + " a.title", "href").stream()
        .map(href -> href.replace("#/case/", ""))
        .toList();
  }

  public void waitUntil(ThrowingRunnable assertion) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(assertion);
  }

  /** Returns the console warnings, console errors and subresource requests since the last call. */
  public List<String> drainProblems() {
    List<String> problems = new ArrayList<>();
    driver.manage().logs().get(LogType.BROWSER).forEach(entry -> problems.add(entry.getMessage()));
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode message = parseJson(entry.getMessage()).get("message");
      String url = message.at("/params/request/url").asText();
      boolean isPage =
          url.startsWith("file:") && message.at("/params/type").asText().equals("Document");
      if (message.get("method").asText().equals("Network.requestWillBeSent")
          && !isPage
          && !url.startsWith("data:")) {
        problems.add("request for " + url);
      }
    }
    return problems;
  }

  /** Returns the serious and critical axe-core violations of the current page. */
  public List<String> findAccessibilityViolations() {
    if (!Boolean.TRUE.equals(driver.executeScript("return 'axe' in window"))) {
      try (InputStream axe = Browser.class.getResourceAsStream("/axe.min.js")) {
        driver.executeScript(new String(axe.readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return evaluateStrings(
        """
        return axe.run({preload: false, resultTypes: ['violations']}).then(({violations}) => violations
            .filter(({impact}) => impact === 'serious' || impact === 'critical')
            .flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`)))
        """);
  }

  @Override
  public void close() {
    driver.quit();
  }

  private List<String> evaluateStrings(String script, Object... arguments) {
    return ((List<?>) driver.executeScript(script, arguments))
        .stream().map(String::valueOf).toList();
  }

  private static JsonNode parseJson(String text) {
    try {
      return new ObjectMapper().readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
