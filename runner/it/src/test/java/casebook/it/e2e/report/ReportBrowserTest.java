package casebook.it.e2e.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.it.support.Browser;
import casebook.it.support.CliFixture;
import casebook.judge.Outcome;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Reads the report of real runs in Chromium, from a {@code file:} URL. */
class ReportBrowserTest {
  private static final String MARKUP =
      "</script><img src=//example.invalid/a onerror=window.ran=1>";
  private static final String SECRET = "hunter2-hunter2";

  @TempDir static Path directory;

  private static Browser browser;
  private static CliFixture cli;
  private static Path page;

  @BeforeAll
  static void verifyTwiceAndMeasure() throws IOException {
    browser = Browser.start();
    Path broken = directory.resolve("broken");
    cli =
        new CliFixture(directory)
            .writePlainCase(
                "sound", CliFixture.CONFIRMING_BODY, "tags: [joins]\nupstream: [SPARK-23649]\n")
            .write(
                "sound/README.md",
                "# Its title\n\n## Cause\n\nA *zeppelin*. See [the crash](../crash/README.md).\n")
            .writePlainCase(
                "breaks",
                "return old || Files.exists(Paths.get(\""
                    + broken
                    + "\")) ? \"wrong\" : \"right\";",
                "tags: [joins]\n")
            .writePlainCase(
                "crash",
                """
                if (old && context.conf().isEmpty()) throw new RuntimeException("outer", new IllegalStateException("no such width"));
                return "right";
                """,
                "")
            .write(
                "crash/case.yaml",
                """
                title: A crash
                engine: plain
                failing: {version: 1.0.1}
                fixed: {version: 2.0.0}
                symptom: {error: {class: java.lang.IllegalStateException, frame: Repro.observe}}
                expected: {rows: [[right]]}
                workarounds: {gentle: {conf: {mode: gentle}}}
                """)
            .writePlainCase(
                "hostile",
                "return old ? \"" + MARKUP + "\" : context.conf().get(\"db.password\");",
                "")
            .write(
                "hostile/case.yaml",
                """
                title: "MARKUP"
                engine: plain
                upstream: ["javascript:window.ran=1"]
                tags: ["MARKUP"]
                conf: {db.password: SECRET}
                failing: {version: 1.0.0}
                fixed: {version: 2.0.0}
                symptom: {rows: [["MARKUP"]]}
                expected: {rows: [[right]]}
                """
                    .replace("MARKUP", MARKUP)
                    .replace("SECRET", SECRET))
            .write(
                "hostile/README.md",
                MARKUP
                    + "\n\n[run](javascript:window.ran=1) ![pixel](https://example.invalid/p.png) {{script}} "
                    + SECRET)
            .write("hostile/data/login.txt", SECRET)
            .writePlainCase("never-run", "return \"right\";", "");
    AtomicFiles.write(
        cli.cases.resolve("crash/data/queries.txt"), "a\u00FEb\r\n".getBytes(ISO_8859_1));
    record(
        cli,
        "sound",
        Map.of("1.0.0", Outcome.SYMPTOM, "1.0.1", Outcome.SYMPTOM, "1.1.0", Outcome.CORRECT));

    assertThat(
            cli.runOnCases("verify", "sound", "breaks", "crash", "hostile", "--jobs", "1").status())
        .isEqualTo(1);
    cli.runOnCases("matrix", "sound", "--on", "plain:1.1.0", "--jobs", "1");
    Files.createFile(broken);
    assertThat(cli.runOnCases("verify", "breaks", "--jobs", "1").status()).isEqualTo(1);
    page = cli.out.resolve("index.html");
  }

  @BeforeEach
  void emulateDesktop() {
    browser.emulate(1280, "light");
  }

  @AfterEach
  void assertNoConsoleErrorsOrRequests() {
    assertThat(browser.drainProblems()).isEmpty();
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void overviewListsNeedsAttentionFirstAndKeepsOtherCases() {
    browser.open(page, "");

    assertThat(browser.getVisibleTexts("h1")).containsExactly("2 cases disagree");
    assertThat(browser.getVisibleTexts(".notices li"))
        .satisfiesExactly(
            notice -> assertThat(notice).contains("not fixed", "New", "still shows the symptom"),
            notice -> assertThat(notice).contains("different", "as of"),
            notice ->
                assertThat(notice)
                    .contains("record differs", "1.1.0 is recorded as “right answer”"),
            notice -> assertThat(notice).contains("not fixed", "Was confirmed"));
    assertThat(browser.getLinkedCaseIds(".cases"))
        .containsExactly("breaks", "hostile", "sound", "never-run", "crash");
  }

  @ParameterizedTest
  @CsvSource({
    "spark-23649, sound",
    "ZEPPELIN cause, sound",
    "IllegalStateException: no such width, crash"
  })
  void searchFindsTicketsWordsAndExceptions(String words, String id) {
    browser.open(page, "");
    new Actions(browser.driver).sendKeys("/" + words).perform();

    assertThat(browser.getLinkedCaseIds(".cases")).containsExactly(id);
    browser.driver.navigate().refresh();
    assertThat(browser.getLinkedCaseIds(".cases")).containsExactly(id);
  }

  @Test
  void filtersCombineAndBackUndoesThem() {
    browser.open(page, "");
    browser.choose("engine", "plain");
    browser.choose("tag", "joins");
    assertThat(browser.getLinkedCaseIds(".cases")).containsExactly("breaks", "sound");
    browser.choose("affects", "plain:1.0.1");
    assertThat(browser.getLinkedCaseIds(".cases")).containsExactly("sound");
    browser.choose("kind", "crash");
    assertThat(browser.getVisibleTexts(".results")).containsExactly("No case matches.");

    browser.driver.navigate().back();
    browser.waitUntil(
        () -> assertThat(browser.getLinkedCaseIds(".cases")).containsExactly("sound"));
    browser.press("Clear filters");
    assertThat(browser.getLinkedCaseIds(".cases")).hasSize(5);
  }

  @Test
  void keyboardOpensCaseAndBackRestoresListState() {
    browser.open(page, "?q=zeppelin");
    browser.find(".cases a").sendKeys(Keys.ENTER);

    browser.waitUntil(
        () -> assertThat(browser.getVisibleTexts(".prose h2")).containsExactly("Cause"));
    assertThat(browser.getVisibleTexts(".answer mark")).containsExactly("wrong", "right");
    assertThat(browser.getAttributes("a.outside", "href"))
        .containsExactly("https://issues.apache.org/jira/browse/SPARK-23649");
    assertThat(browser.getVisibleTexts(".command code"))
        .containsExactly("./casebook verify sound --cases '" + cli.cases + "'");
    browser.follow("the crash");
    browser.waitUntil(() -> assertThat(browser.getVisibleTexts("h1")).containsExactly("A crash"));

    browser.driver.navigate().back();
    browser.driver.navigate().back();
    browser.waitUntil(
        () -> assertThat(browser.getLinkedCaseIds(".cases")).containsExactly("sound"));
    assertThat(browser.driver.switchTo().activeElement().getDomAttribute("href"))
        .isEqualTo("#/case/sound");
  }

  @Test
  void aDeepLinkShowsTheDecidingFrameInvalidBytesAndTheFix() {
    browser.open(page, "case/crash");

    assertThat(browser.getVisibleTexts(".deciding mark"))
        .singleElement()
        .asString()
        .startsWith("at Repro.observe(");
    assertThat(browser.getVisibleTexts(".exception:has(.deciding) strong"))
        .containsExactly("java.lang.IllegalStateException");
    assertThat(browser.getVisibleTexts(".byte")).containsExactly("\\xFE", "CR");
    assertThat(browser.getVisibleTexts("ins"))
        .anyMatch(line -> line.endsWith("version: 2.0.0"))
        .anyMatch(line -> line.endsWith("mode: gentle"));
    int shown = browser.getVisibleTexts(".frame").size();
    browser.find(".trace summary").click();
    browser.waitUntil(
        () -> assertThat(browser.getVisibleTexts(".frame")).hasSizeGreaterThan(shown));
  }

  @Test
  void aFailingRunShowsExpectedBesideActualAndItsLog() {
    browser.open(page, "case/breaks");

    assertThat(browser.getVisibleTexts(".alarm > p"))
        .containsExactly("The fixed side on plain:2.0.0 still shows the symptom");
    assertThat(browser.getVisibleTexts(".alarm .answer strong"))
        .containsExactly("Expected", "Actual");
    assertThat(browser.getVisibleTexts(".alarm mark")).containsExactly("right", "wrong");
    assertThat(cli.out.resolve(browser.find(".alarm h3 a").getDomAttribute("href")))
        .isRegularFile();
  }

  @Test
  void matrixDistinguishesMeasuredRecordedAndUnmeasuredCells() {
    browser.open(page, "matrix?q=sound");

    assertThat(browser.getVisibleTexts(".lines th")).containsExactly("Case", "1.0", "1.1", "2.0");
    assertThat(browser.getAttributes("tbody td", "class"))
        .containsExactly(
            "cell bad edge", "cell none", "cell bad fresh edge", "cell none", "cell none edge");
    assertThat(browser.getAttributes("tbody td", "aria-label"))
        .startsWith("1.0.0–1.0.1: has the bug (recorded earlier)", "1.0.2: never measured");
    assertThat(browser.getVisibleTexts(".chart .total"))
        .containsExactly("1", "1", "?", "1", "?", "?");
    assertThat(browser.find(".chart th").getText()).contains("Counts only Casebook’s cases");
  }

  @Test
  void aCellShowsItsNewestMeasurementWhenAnotherCaseIsVerifiedLater(@TempDir Path other)
      throws IOException {
    Path broken = other.resolve("broken");
    CliFixture own =
        new CliFixture(other)
            .writePlainCase("sound", CliFixture.CONFIRMING_BODY, "")
            .writePlainCase(
                "breaks",
                "return old || Files.exists(Paths.get(\""
                    + broken
                    + "\")) ? \"wrong\" : \"right\";",
                "");
    own.runOnCases("verify", "breaks");
    Files.createFile(broken);
    own.runOnCases("matrix", "breaks", "--on", "plain:2.0.0");
    own.runOnCases("verify", "sound");

    browser.open(own.out.resolve("index.html"), "matrix?q=breaks");

    assertThat(browser.getAttributes("tbody td", "aria-label"))
        .anyMatch(label -> label.startsWith("2.0.0: has the bug (measured by matrix"));
  }

  @Test
  void historyShowsFirstFailures() {
    browser.open(page, "");
    browser.follow("History");

    browser.waitUntil(
        () ->
            assertThat(browser.getLinkedCaseIds("section:first-of-type"))
                .containsExactly("breaks", "hostile"));
    assertThat(browser.getAttributes("section:first-of-type li:first-child .point", "aria-label"))
        .satisfiesExactly(
            first -> assertThat(first).contains(": confirmed"),
            second -> assertThat(second).contains(": not fixed"));
  }

  @Test
  void escapesCaseTextAndMasksSecrets() throws IOException {
    browser.open(page, "case/hostile");

    assertThat(browser.getVisibleTexts("h1")).containsExactly(MARKUP);
    assertThat(browser.find(".prose").getText()).contains(MARKUP, "run pixel {{script}} *****");
    assertThat(browser.getVisibleTexts(".answer mark")).contains(MARKUP);
    assertThat(browser.getAttributes("a", "href"))
        .allMatch(href -> href.matches("(#/|\\./logs/|https://).*"));
    assertThat(browser.getAttributes("img", "src")).isEmpty();
    assertThat(browser.driver.executeScript("return window.ran")).isNull();
    for (String name : List.of("index.html", "catalogue.json")) {
      assertThat(Files.readString(cli.out.resolve(name)))
          .contains("hostile")
          .doesNotContain(SECRET);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "case/gone%E0, No such case",
    "nowhere, 2 cases disagree",
    "upgrade?from=9&to=%, What an upgrade changes"
  })
  void rendersPageForInvalidUrlFragment(String route, String heading) {
    browser.open(page, route);

    assertThat(browser.getVisibleTexts("h1")).containsExactly(heading);
  }

  @Test
  void upgradeViewAndDiffPageMatchDiffForEveryOutcomePair(@TempDir Path own) {
    CliFixture pairs = new CliFixture(own);
    List<Outcome> outcomes =
        List.of(Outcome.SYMPTOM, Outcome.CORRECT, Outcome.OTHER, Outcome.UNSUPPORTED);
    for (Outcome from : outcomes) {
      for (Outcome to : outcomes) {
        String id = from + "-to-" + to;
        record(
            pairs.writePlainCase(id, CliFixture.CONFIRMING_BODY, ""),
            id,
            Map.of("1.0.1", from, "1.1.1", to));
      }
    }
    pairs.runOnCases("verify", "other-to-other", "--jobs", "1");
    Path passed = own.resolve("diff.html");
    Map<String, List<String>> diffChanges = new LinkedHashMap<>();
    pairs
        .runOnCases("diff", "plain:1.0.1", "plain:1.1.1", "--json", "--html", passed.toString())
        .json()
        .get("cases")
        .forEach(
            finding ->
                diffChanges
                    .computeIfAbsent(finding.get("change").asText(), unused -> new ArrayList<>())
                    .add(finding.get("id").asText()));
    assertThat(diffChanges).hasSize(6);

    browser.open(pairs.out.resolve("index.html"), "upgrade");
    browser.choose("from", "1.1.1");
    browser.choose("to", "1.0.1");
    browser.press("Swap");
    assertThat(browser.driver.getCurrentUrl())
        .endsWith("#/upgrade?engine=plain&from=1.0.1&to=1.1.1");
    assertThat(getGroups()).containsExactlyEntriesOf(diffChanges);

    browser.open(pairs.out.resolve("index.html"), "upgrade?from=1.0.2&to=1.1.1");
    assertThat(getGroups()).containsOnlyKeys("present", "behaves-differently", "unmeasured");

    browser.open(passed, "");
    assertThat(getGroups()).containsExactlyEntriesOf(diffChanges);
    assertThat(browser.findAccessibilityViolations()).isEmpty();
    browser.find(".cases a").click();
    browser.waitUntil(
        () ->
            assertThat(browser.getVisibleTexts(".answer mark")).containsExactly("wrong", "right"));
  }

  @ParameterizedTest
  @CsvSource({"1280, light", "360, dark"})
  void everyViewFitsViewportAndHasNoSeriousAccessibilityViolation(int width, String theme) {
    browser.emulate(width, theme);
    browser.open(page, "");
    for (String route :
        List.of(
            "?kind=release",
            "",
            "case/crash",
            "case/breaks",
            "case/sound",
            "matrix",
            "upgrade?from=1.0.0&to=1.1.0",
            "history")) {
      browser.driver.executeScript(
          "return new Promise(done => { addEventListener('hashchange', () => done()); location.hash = arguments[0]; })",
          "#/" + route);

      assertThat(browser.findAccessibilityViolations()).as(route).isEmpty();
      assertThat((Long) browser.driver.executeScript("return document.documentElement.scrollWidth"))
          .as(route)
          .isLessThanOrEqualTo(width);
    }
  }

  @Test
  void checksDetectAccessibilityViolationsErrorsAndRequests() {
    Path invalidPage = directory.resolve("bad.html");
    AtomicFiles.write(invalidPage, "<img src=missing.png><script>undefined()</script>");
    browser.open(invalidPage, "");

    assertThat(browser.findAccessibilityViolations())
        .anyMatch(barrier -> barrier.startsWith("image-alt"));
    assertThat(browser.drainProblems())
        .anyMatch(complaint -> complaint.contains("TypeError"))
        .anyMatch(complaint -> complaint.matches("request for .*missing.png"));
  }

  /** The cases under each heading, with the closed groups opened. */
  private static Map<String, List<String>> getGroups() {
    browser.driver.executeScript(
        "document.querySelectorAll('.more button').forEach(button => button.click())");
    Map<String, List<String>> groups = new LinkedHashMap<>();
    browser
        .getAttributes("[data-group]", "data-group")
        .forEach(
            group -> groups.put(group, browser.getLinkedCaseIds("[data-group=" + group + "]")));
    return groups;
  }

  private static void record(CliFixture owner, String id, Map<String, Outcome> outcomes) {
    Case testCase = new CaseRepository(CliFixture.HOME, owner.cases).get(id);
    NavigableMap<Version, ReleaseRecord.Cell> cells = new TreeMap<>();
    outcomes.forEach(
        (version, outcome) ->
            cells.put(new Version(version), new ReleaseRecord.Cell(outcome, "", Map.of())));
    ReleaseRecord.update(testCase, cells);
  }
}
