package casebook.it.e2e.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.commands.match.LogMatchResult;
import casebook.commands.match.LogMatcher;
import casebook.it.support.CliFixture;
import casebook.load.CaseRepository;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Makes everyday mistakes on real engines: {@code match} must identify no bug from their traces.
 */
class EverydayMistakesTest {
  private static final Path SCRIPTS = CliFixture.HOME.resolve("runner/it/src/test/resources/match");
  private static final LogMatcher MATCHER =
      new LogMatcher(
          new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"))
              .select(List.of())
              .cases());

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "spark, 3.5.10, 70",
    "spark, 4.3.0, 70",
    "parquet, 1.10.0, 6",
    "avro, 1.12.0, 6",
  })
  void identifiesNoBug(String engine, String version, int expectedCount) throws IOException {
    JsonNode traces = runMistakes(engine, version);
    assertThat(traces).hasSize(expectedCount);
    SoftAssertions softly = new SoftAssertions();
    for (JsonNode row : traces) {
      String name = row.get(0).asText();
      String trace = row.get(1).asText();
      // The log has no start-up line, so no release rules out a case.
      LogMatchResult result =
          MATCHER.matchStream(new ByteArrayInputStream(trace.getBytes(UTF_8)), name);
      softly.assertThat(result.traceCount()).as("traces of " + name).isPositive();
      softly.assertThat(listIds(result.cases())).as(name).isEmpty();
      System.out.println(
          engine + ":" + version + "\t" + name + "\tcandidates " + listIds(result.candidates()));
    }
    softly.assertAll();
  }

  private JsonNode runMistakes(String engine, String version) throws IOException {
    CliFixture cli = new CliFixture(directory);
    cli.write(
            "mistakes/case.yaml",
            """
            title: Everyday mistakes
            engine: %s
            conf: {spark.sql.ansi.enabled: true}
            timeout: 280
            failing: {version: %s}
            fixed: {version: 0.0.1}
            symptom: {rows: []}
            expected: {rows: [[1]]}
            """
                .formatted(engine, version))
        .write("mistakes/Mistakes.java", Files.readString(SCRIPTS.resolve("Mistakes.java")))
        .write("mistakes/Repro.java", Files.readString(SCRIPTS.resolve(engine + "/Repro.java")));
    JsonNode run =
        cli.runOnCases("matrix", "--on", engine + ":" + version, "--json")
            .findRun("mistakes", "failing");
    assertThat(run.has("rows")).as(run.toString()).isTrue();
    return run.get("rows");
  }

  private static List<String> listIds(List<LogMatchResult.Entry> entries) {
    return entries.stream().map(entry -> entry.testCase().id()).toList();
  }
}
