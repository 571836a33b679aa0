package casebook.it.e2e.releases;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.audit.SparkDefaultsReader;
import casebook.it.support.CliFixture;
import casebook.model.Release;
import casebook.model.Severity;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the output of {@code diff} and {@code list} for the bundled records. */
class DiffOutputTest {
  private static final String ANSI_CASE = "split-null-index-ansi";
  private static final Comparator<String> SEVERITY_ORDER =
      Comparator.comparing(List.of("data-loss", "wrong-result", "crash")::indexOf);

  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void createCli() {
    cli = new CliFixture(directory);
  }

  @ParameterizedTest
  @CsvSource({
    "split-null-index-ansi, 3.5.10, 4.1.0, brought-in, 0",
    "split-null-index-ansi, 3.4.0, 3.5.10, still-there, 1",
    "split-null-index-ansi, 4.0.0, 4.1.0, still-there, 0",
    "split-null-index-ansi, 3.2.4, 3.5.10, brought-in, 1",
    "split-null-index-ansi, 4.1.0, 3.5.10, fixed, 1",
    "split-null-index-ansi, 3.5.10, 4.3.0, fixed, 1",
    "split-null-index-ansi, 4.1.0, 4.3.0, fixed, 0",
    "orc-decimal-pushdown, 2.3.0, 2.4.0, brought-in, 0"
  })
  void eachReleaseIsJudgedByItsOwnDefaults(
      String id, String from, String to, String change, int requiredSettingCount) {
    JsonNode finding = runDiff(id, from, to, "--json").json().at("/cases/0");
    assertThat(finding.get("change").asText()).isEqualTo(change);
    assertThat(finding.get("requiredSettings")).hasSize(requiredSettingCount);
  }

  @Test
  void terminalShowsTheDefaultTheFixAndTheRewrite() {
    assertThat(runDiff(ANSI_CASE, "3.5.10", "4.1.0").out())
        .containsSubsequence(
            "brought in (1)",
            "needs spark.sql.ansi.enabled=true, which the target has by default",
            "first fixed in 4.1.2",
            "workaround substring-index: rewrite the code",
            "replace",
            "split(",
            "with",
            "substring_index(")
        .doesNotContain("only with", "workaround.sql");
  }

  @ParameterizedTest
  @ValueSource(strings = {"spark:2.3.0", "spark:3.5.10", "spark:4.3.0"})
  void defaultsTableMatchesSpark(String name) throws Exception {
    Release release = CliFixture.parseRelease(name);
    assertThat(SparkDefaultsReader.readDefaults(release))
        .hasSizeGreaterThan(100)
        .allSatisfy(
            (key, value) -> {
              assertThat(isDefault(release, key, value)).as(key).isEqualTo(!value.isEmpty());
              assertThat(isDefault(release, key, value + "0")).as(key).isFalse();
            });
  }

  @Test
  void dataLossIsMarkedAndFirst() {
    assertThat(cli.run("list", "--json").json().get("cases").findValuesAsText("severity"))
        .startsWith("data-loss")
        .endsWith("crash")
        .isSortedAccordingTo(SEVERITY_ORDER);
    assertThat(cli.run("list").out().lines().findFirst().orElseThrow())
        .contains(Severity.DATA_LOSS.getLabel());

    String[] diff = {
      "diff", "spark:3.5.0", "spark:4.3.0", "--offline", "--out", cli.out.toString()
    };
    assertThat(cli.run(diff).out()).containsPattern("\nfixed \\(\\d+\\)\n  \\S+  data loss");
    JsonNode json =
        cli.run(Stream.concat(Stream.of(diff), Stream.of("--json")).toArray(String[]::new)).json();
    assertThat(json.get("runs")).isEmpty();
    assertThat(
            json.get("cases")
                .valueStream()
                .filter(finding -> finding.get("change").asText().equals("fixed"))
                .map(finding -> finding.get("severity").asText())
                .toList())
        .contains("data-loss", "wrong-result", "crash")
        .isSortedAccordingTo(SEVERITY_ORDER);
  }

  @Test
  void firstFixOfEachLineIsListed() {
    assertThat(
            cli.run("list", "spark-window-of-window-skips-insert", "--json")
                .json()
                .at("/cases/0/firstFixes"))
        .hasToString("[\"3.4.4\",\"3.5.4\"]");
  }

  private static boolean isDefault(Release release, String key, String value) {
    return release.engine().defaults().findDefaultRanges(key, value).stream()
        .anyMatch(range -> range.contains(release.version()));
  }

  private CliFixture.Result runDiff(String id, String from, String to, String... options) {
    return cli.run(
        Stream.concat(
                Stream.of(
                    "diff",
                    "spark:" + from,
                    "spark:" + to,
                    "--offline",
                    "--cases=" + CliFixture.findBundledCase(id),
                    "--out=" + cli.out),
                Stream.of(options))
            .toArray(String[]::new));
  }
}
