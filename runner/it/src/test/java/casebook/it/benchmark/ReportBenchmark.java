package casebook.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.Browser;
import casebook.it.support.CliFixture;
import casebook.it.support.GeneratedResults;
import casebook.results.Results;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** {@code make bench-report}: measures a report of 1,000 cases and 72 releases. */
class ReportBenchmark {
  private static final int SAMPLE_COUNT = 5;
  // A timer that is set in an animation frame fires once that frame has been rendered.
  private static final String AWAIT_RENDER_SCRIPT =
      "return new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))))";

  @Test
  void measuresReportLatency() throws Exception {
    Path directory = CliFixture.HOME.resolve("runner/it/target/report-benchmark");
    new GeneratedResults().store(directory);
    Path page = directory.resolve("index.html");

    System.out.printf(
        "%,d cases by %d releases; the median and the worst of %d%n",
        GeneratedResults.CASES, GeneratedResults.RELEASES, SAMPLE_COUNT);
    measureReportMillis(directory); // Excludes the launcher's build from the timing.
    printLatency("./casebook report, the whole process", () -> measureReportMillis(directory));
    System.out.printf(Locale.ROOT, "%-42s %7.2f MB%n", "index.html", Files.size(page) / 1e6);
    try (Browser browser = Browser.start()) {
      browser.emulate(1440, "light");
      for (String route : new String[] {"", "matrix", "upgrade", "history", "case/case-0999"}) {
        printLatency(
            "open #/" + route,
            () -> {
              browser.open(page, route);
              return (Number)
                  browser.driver.executeScript("const start = 0;" + AWAIT_RENDER_SCRIPT);
            });
      }
      for (String route : new String[] {"", "matrix"}) {
        printLatency(
            "first search in #/" + route,
            () -> measureFilterMillis(browser, page, route, "q", "null", "input"));
        printLatency(
            "filter by release in #/" + route,
            () -> measureFilterMillis(browser, page, route, "affects", "spark:3.0.0", "change"));
      }
      assertThat(browser.drainProblems()).isEmpty();
    }
  }

  private static long measureReportMillis(Path directory) throws IOException, InterruptedException {
    // With the catalogue present, `report` would skip importing these results.
    Files.deleteIfExists(directory.resolve("catalogue.json"));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(
                CliFixture.HOME.resolve("casebook").toString(),
                "report",
                "--out",
                directory.toString())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT)
            .start();
    assertThat(process.waitFor()).as("report on " + directory.resolve(Results.FILE)).isZero();
    return (System.nanoTime() - start) / 1_000_000;
  }

  private static Number measureFilterMillis(
      Browser browser, Path page, String route, String name, String value, String event) {
    browser.open(page, route);
    // Exclude the initial rendering from the timing.
    browser.driver.executeScript("return new Promise(done => requestIdleCallback(() => done()))");
    Object millis =
        browser.driver.executeScript(
            """
            const start = performance.now();
            const field = document.getElementsByName(arguments[0])[0];
            field.value = arguments[1];
            field.dispatchEvent(new Event(arguments[2]));
            """
                + AWAIT_RENDER_SCRIPT,
            name,
            value,
            event);
    assertThat(browser.find("[role=status]").getText()).matches("[1-9]\\d+ of 1,000 cases");
    return (Number) millis;
  }

  private static void printLatency(String label, Callable<Number> millis) throws Exception {
    long[] sampleMillis = new long[SAMPLE_COUNT];
    for (int index = 0; index < SAMPLE_COUNT; index++) {
      sampleMillis[index] = millis.call().longValue();
    }
    Arrays.sort(sampleMillis);
    System.out.printf(
        Locale.ROOT,
        "%-42s %7d ms %7d ms%n",
        label,
        sampleMillis[SAMPLE_COUNT / 2],
        sampleMillis[SAMPLE_COUNT - 1]);
  }
}
