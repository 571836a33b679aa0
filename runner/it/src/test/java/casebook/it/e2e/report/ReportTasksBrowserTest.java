package casebook.it.e2e.report;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.Browser;
import casebook.it.support.CliFixture;
import casebook.it.support.FileRepository;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.CaseSelection;
import casebook.reports.Reports;
import casebook.reports.gather.RepositoryContents;
import casebook.results.CaseDescriptions;
import casebook.results.Results;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/**
 * A reader's tasks in Chromium, on the report of the bundled cases and on that of a partial run.
 */
class ReportTasksBrowserTest {
  private static final String DROPS_TABLE = "spark-rejected-overwrite-drops-table";
  private static final String UPGRADE = "upgrade?engine=spark&from=3.5.10&to=4.1.0";
  private static final Comparator<String> BY_SEVERITY =
      Comparator.comparing(List.of("data loss", "wrong result", "crash")::indexOf);

  @TempDir static Path directory;

  private static Browser browser;
  private static CaseSelection bundledCases;
  private static Path bundledPage;
  private static Path diffPage;
  private static JsonNode diffJson;
  private static CliFixture cli;
  private static Path partialPage;

  @BeforeAll
  static void writePages() {
    browser = Browser.start();
    bundledCases =
        new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases")).select(List.of());
    bundledPage =
        Reports.write(
            Results.of("verify", Instant.now(), List.of(), List.of(), List.of()),
            new RepositoryContents(null, CaseDescriptions.of(bundledCases)),
            directory.resolve("bundled"));

    cli =
        new CliFixture(directory)
            .writePlainCase("good", CliFixture.CONFIRMING_BODY, "")
            .writePlainCase("edited", CliFixture.CONFIRMING_BODY, "");
    diffPage = directory.resolve("diff.html");
    diffJson =
        cli.run(
                "diff",
                "spark:3.5.10",
                "spark:4.1.0",
                "--json",
                "--offline",
                "--html",
                diffPage.toString(),
                "--out",
                cli.out.toString())
            .json();
    cli.runOnCases("verify");
    cli.writePlainCase("edited", "return \"wrong\";", "").runOnCases("verify");
    cli.runOnCases("verify", "good");
    partialPage = cli.out.resolve("index.html");
  }

  @AfterEach
  void assertNoConsoleErrors() {
    assertThat(browser.drainProblems()).isEmpty();
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void keyboardCopiesTheFinishedWorkaround() throws IOException {
    browser.open(bundledPage, "case/" + DROPS_TABLE);
    browser.find(".variation pre.diff").sendKeys(Keys.chord(Keys.SHIFT, Keys.TAB));
    new Actions(browser.driver).sendKeys(Keys.ENTER).perform();

    browser.waitUntil(
        () -> assertThat(browser.getVisibleTexts(".variation button")).contains("Copied"));
    assertThat(browser.pasteClipboard())
        .isEqualTo(Files.readString(findCase(DROPS_TABLE).directory().resolve("Workaround.java")));
  }

  @Test
  void selectionOfAWorkaroundOmitsRemovedLines() {
    browser.open(bundledPage, "case/" + DROPS_TABLE);
    assertThat(browser.getVisibleTexts(".variation del"))
        .anyMatch(line -> line.contains("overwrite"));
    browser.driver.executeScript(
        "getSelection().selectAllChildren(arguments[0])", browser.find(".variation pre.diff"));
    new Actions(browser.driver)
        .keyDown(Keys.CONTROL)
        .sendKeys(Keys.INSERT)
        .keyUp(Keys.CONTROL)
        .perform();

    assertThat(browser.pasteClipboard())
        .contains("staged_orders")
        .doesNotContain("overwrite", "public class Repro");
  }

  @Test
  void everyBundledRewriteIsCopiedInFull() {
    Map<String, List<String>> scriptsById = new TreeMap<>();
    for (Case testCase : bundledCases.cases()) {
      scriptsById.put(
          testCase.id(),
          testCase.getWorkarounds().stream()
              .map(side -> side.script().text())
              .filter(script -> !script.equals(testCase.getFailingSide().script().text()))
              .toList());
    }
    scriptsById.values().removeIf(List::isEmpty);
    browser.open(bundledPage, "");

    Object mismatchedIds =
        browser.driver.executeScript(
            """
            const mismatchedIds = [];
            for (const [id, scripts] of Object.entries(arguments[0])) {
              const copied = [];
              navigator.clipboard.writeText = async text => copied.push(text.trimEnd());
              history.replaceState(null, '', '#/case/' + id);
              dispatchEvent(new Event('hashchange'));
              document.querySelectorAll('.variation button').forEach(button => button.click());
              if (!scripts.every(script => copied.includes(script.trimEnd()))) mismatchedIds.push(id);
            }
            return mismatchedIds;
            """,
            scriptsById);

    assertThat(scriptsById).hasSizeGreaterThan(20);
    assertThat(mismatchedIds).isEqualTo(List.of());
  }

  @Test
  void fixNamesTheFirstFixedReleaseOnEachLine() {
    browser.open(bundledPage, "case/spark-window-of-window-skips-insert");

    assertThat(browser.getVisibleTexts(".first-fixes"))
        .containsExactly("First fixed in 3.4.4, 3.5.4.");
    assertThat(browser.getVisibleTexts("ins")).noneMatch(line -> line.contains("version: 3.5.10"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "matrix"})
  void listsPutDataLossFirstAndFilterByIt(String route) {
    browser.open(bundledPage, route);
    assertThat(browser.getVisibleTexts(":is(.cases li, tbody tr):first-child .effect"))
        .containsExactly("data loss");

    browser.choose("kind", "data-loss");
    printPage();
    assertThat(browser.getLinkedCaseIds(".results"))
        .contains(DROPS_TABLE)
        .allMatch(id -> findCase(id).tags().contains("data-loss"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void findingsAgreeWithDiffAndPutDataLossFirst(boolean isDiffPage) {
    browser.open(isDiffPage ? diffPage : bundledPage, isDiffPage ? "" : UPGRADE);
    assertThat(browser.getLinkedCaseIds("main")).hasSizeLessThan(diffJson.get("cases").size());
    printPage();

    assertThat(browser.getLinkedCaseIds("main"))
        .as("printing adds the folded rows")
        .hasSize(diffJson.get("cases").size());
    for (String group : browser.getAttributes("[data-group]", "data-group")) {
      assertThat(browser.getLinkedCaseIds("[data-group=" + group + "]"))
          .containsExactlyElementsOf(
              diffJson
                  .get("cases")
                  .valueStream()
                  .filter(finding -> finding.get("change").asText().equals(group))
                  .map(finding -> finding.get("id").asText())
                  .toList());
      assertThat(browser.getVisibleTexts("[data-group=" + group + "] .effect"))
          .isSortedAccordingTo(BY_SEVERITY);
    }

    assertThat(browser.getAttributes(".data-loss-alarm a", "href"))
        .contains("#/case/" + DROPS_TABLE);
    assertThat(
            browser.getVisibleTexts(
                "[data-group=brought-in] li:has(a[href$=split-null-index-ansi])"))
        .as("ANSI mode is the target's default")
        .singleElement()
        .asString()
        .doesNotContain("Only with");

    browser.choose("severity", "data-loss");
    browser.driver.navigate().refresh();
    assertThat(browser.getVisibleTexts(".effect")).containsOnly("data loss");
    assertThat(browser.getVisibleTexts("li:has(a[href$=" + DROPS_TABLE + "]) ins"))
        .anyMatch(line -> line.contains("ALTER TABLE staged_orders RENAME TO orders"));
    assertThat(browser.find("main").getText()).doesNotContain("write it as in");
    assertThat(browser.findAccessibilityViolations()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "drops the table" “saveAsTable” | spark-rejected-overwrite-drops-table
          https://issues.apache.org/jira/browse/SPARK-60387?focusedCommentId=1#comment-1 | spark-rejected-overwrite-drops-table
          <https://issues.apache.org/jira/projects/SPARK/issues/SPARK-60387> | spark-rejected-overwrite-drops-table
          """)
  void searchAcceptsPastedText(String query, String expectedId) {
    browser.open(bundledPage, "");
    browser.find("input[name=q]").sendKeys(query);

    assertThat(browser.getLinkedCaseIds(".cases")).containsExactly(expectedId);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Caused by: ", "Exception in thread \"main\" "})
  void searchIgnoresTracePrefix(String prefix) {
    browser.open(bundledPage, "?q=java.lang.ClassCastException");
    List<String> expectedIds = browser.getLinkedCaseIds(".cases");
    browser.find("input[name=q]").sendKeys(Keys.HOME, prefix);

    assertThat(browser.getLinkedCaseIds(".cases")).isNotEmpty().isEqualTo(expectedIds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"upgrade?engine=spark&from=3.5.10&to=9.9.9", "?affects=spark:9.9.9"})
  void reportsUnknownRelease(String route) {
    browser.open(bundledPage, route);

    assertThat(browser.find("main").getText())
        .containsPattern("Unknown release:? spark:9.9.9")
        .doesNotContain("brought in");
  }

  @Test
  void clearingFiltersRestoresNeedsAttention() {
    browser.open(partialPage, "?verdict=confirmed");
    assertThat(browser.getVisibleTexts(".notices li")).isEmpty();

    browser.press("Clear filters");

    assertThat(browser.getVisibleTexts("h2"))
        .anyMatch(heading -> heading.startsWith("Needs attention"));
    assertThat(browser.getLinkedCaseIds(".notices")).containsExactly("edited");
  }

  @Test
  void partialRunShowsEarlierDisagreementsAndMarksEditedCase() {
    browser.open(partialPage, "");
    assertThat(browser.getVisibleTexts("h1")).containsExactly("1 case disagrees");
    assertThat(browser.getVisibleTexts(".partial"))
        .containsExactly("The last verification was partial: it covered 1 of 2 cases.");
    assertThat(browser.find(".notices li").getText()).contains("Broke after an edit to the case");

    browser.open(partialPage, "case/edited");
    assertThat(browser.find(".alarm").getText()).contains("The case was edited");
  }

  @Test
  void showsPlaceholderForEmptyLog() throws IOException {
    browser.open(partialPage, "case/good");
    Path log = cli.out.resolve(browser.find("td a").getDomAttribute("href"));
    assertThat(log).content().contains("The engine printed nothing");

    // Earlier releases wrote zero bytes.
    Files.writeString(log, "");
    cli.run("report", "--out", cli.out.toString());
    browser.open(partialPage, "case/good");
    assertThat(browser.getVisibleTexts("td")).contains("the log is empty");
  }

  @Test
  void returnedBugComesFirstInThePageAndTheSummary(@TempDir Path root) throws Exception {
    FileRepository repository = new FileRepository(root);
    for (String version : List.of("1.0.0", "2.0.0", "2.1.0")) {
      repository.publish("engine", version);
    }
    repository.writeMetadata("engine", "1.0.0", "2.0.0", "2.1.0");
    CliFixture nightly = new CliFixture(root);
    nightly.host = repository.host("");
    FileRepository.writeEngineCase(nightly, "bad", "return \"wrong\";", "");
    FileRepository.writeEngineCase(
        nightly, "returns", "return version.equals(\"2.0.0\") ? \"right\" : \"wrong\";", "");
    assertThat(nightly.runOnCases("nightly", "returns").status()).isEqualTo(1);
    assertThat(nightly.out.resolve("summary.md"))
        .content()
        .startsWith("**A fixed bug has returned in a new release.** **Changed outcome");

    nightly.runOnCases("verify");

    assertThat(nightly.out.resolve("summary.md"))
        .content()
        .startsWith("**A fixed bug has returned")
        .containsSubsequence(
            "- **returns** wrong result: back on plain:2.1.0, correct on 2.0.0", "- **bad**");
    browser.open(nightly.out.resolve("index.html"), "");
    assertThat(browser.getVisibleTexts("h1"))
        .containsExactly("1 fixed bug returned in a new release");
    assertThat(browser.getLinkedCaseIds(".notices")).containsExactly("returns", "bad");
  }

  @Test
  void flakyMatrixCellNeedsAttentionAndContradictsNoRecord(@TempDir Path root) throws IOException {
    Path counter = root.resolve("counter");
    CliFixture matrix =
        new CliFixture(root)
            .writePlainCase(
                "varies",
                "Path counter = Paths.get(\""
                    + counter
                    + "\");"
                    + "if (!Files.exists(counter)) return old ? \"wrong\" : \"right\";"
                    + "Files.write(counter, new byte[1], StandardOpenOption.APPEND);"
                    + "return Files.size(counter) % 2 == 0 ? \"wrong\" : \"right\";",
                "");
    matrix.runOnCases("matrix", "--on", "plain:1.1.0", "--record");
    Files.createFile(counter);

    CliFixture.Result result = matrix.runOnCases("matrix", "--on", "plain:1.1.0", "--jobs", "1");

    assertThat(result.out()).contains("0 changed", "1 flaky");
    assertThat(matrix.out.resolve("summary.md"))
        .content()
        .contains("Flaky in the matrix")
        .doesNotContain("contradicts");
    browser.open(matrix.out.resolve("index.html"), "");
    assertThat(browser.getVisibleTexts("h1")).containsExactly("1 case flaky in the matrix");
  }

  private static void printPage() {
    // One page of output is enough, as the whole document is laid out for it.
    browser.driver.executeCdpCommand("Page.printToPDF", Map.of("pageRanges", "1"));
  }

  private static Case findCase(String id) {
    return bundledCases.cases().stream()
        .filter(testCase -> testCase.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
