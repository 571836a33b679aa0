package casebook.it.e2e.releases;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that measure over releases, on a bug that is backported and then returns. */
class ReleaseCommandsTest {
  private static final String WORKAROUND =
      "workarounds: {safe: {conf: {safe: 1}}}\nupstream: [TEST-1]\n";

  @TempDir Path directory;
  private CliFixture cli;
  private Path record;

  @BeforeEach
  void start() {
    cli =
        new CliFixture(directory)
            .writePlainCase(
                "bug",
                """
        Path outside = Path.of("%s");
        Files.writeString(outside.resolve("runs"), version + "\\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if (Files.exists(outside.resolve("odd-" + version))) return "odd";
        boolean affected = java.util.List.of("1.0.0", "1.0.1", "1.1.0").contains(version);
        return affected && !context.conf().containsKey("safe") ? "wrong" : "right";
        """
                    .formatted(directory),
                WORKAROUND);
    record = cli.cases.resolve("bug/releases.tsv");
  }

  @Test
  void matrixRecordsThenDetectsChangedOutcomeAndEditedCase() throws IOException {
    assertThat(cli.runOnCases("matrix", "--record").status()).isZero();
    assertThat(Files.readAllLines(record))
        .endsWith(
            "release\toutcome\tdetail\tsafe",
            "1.0.0\tsymptom\t\tcorrect",
            "1.0.1\tsymptom\t\tcorrect",
            "1.0.2\tcorrect",
            "1.1.0\tsymptom\t\tcorrect",
            "1.1.1\tcorrect",
            "2.0.0\tcorrect");
    assertThat(Collections.frequency(listRuns(), "1.0.2"))
        .as("an edge is run again alone")
        .isEqualTo(2);
    assertThat(Collections.frequency(listRuns(), "2.0.0")).isEqualTo(1);

    Files.createFile(directory.resolve("odd-1.1.1"));
    String before = Files.readString(record);
    CliFixture.Result changed = cli.runOnCases("matrix", "--on", "plain:1.1.*");
    assertThat(changed.status()).isEqualTo(1);
    assertThat(changed.out()).contains("changed on 1.1.1: recorded correct, now other", "[odd]");
    assertThat(record).hasContent(before);

    assertThat(runList("list", "--affects", "plain:1.1.0").out()).startsWith("bug");
    assertThat(runList("list", "--affects", "plain:1.0.2").out()).isEmpty();
    assertThat(runList("show", "test-1").out()).containsPattern("symptom on +1.0.0-1.0.1, 1.1.0");
    Files.writeString(
        cli.cases.resolve("bug/Repro.java"), "// edited\n", StandardOpenOption.APPEND);
    assertThat(runList("show", "bug").out()).contains("stale").doesNotContain("symptom on");
  }

  @Test
  void resumesInterruptedMatrix() throws IOException {
    assertThat(cli.runOnCases("matrix", "--on", "plain:1.0.*").status()).isZero();
    Files.writeString(
        cli.out.resolve("matrix-unfinished.jsonl"),
        Files.readString(cli.out.resolve("matrix-finished.jsonl")) + "\n{\"key\":\"cut sh");
    Files.delete(directory.resolve("runs"));
    assertThat(cli.runOnCases("matrix").out()).contains("6 cells");
    assertThat(listRuns()).containsOnly("1.1.0", "1.1.1", "2.0.0");

    Files.delete(directory.resolve("runs"));
    cli.runOnCases("matrix", "--on", "plain:1.0.2");
    assertThat(listRuns()).as("a finished matrix is not resumed").containsExactly("1.0.2");
  }

  @Test
  void diffUsesRecordsAndRunsOnlyMissingCells() throws IOException {
    cli.runOnCases("matrix", "--record", "--on", "plain:1.0.2,plain:1.1.0");
    Files.delete(directory.resolve("runs"));
    assertThat(cli.runOnCases("diff", "plain:1.0.2", "plain:1.1.0", "--offline").out())
        .containsSubsequence("brought in (1)", "bug", "TEST-1", "workaround safe: set safe=1");
    assertThat(directory.resolve("runs")).doesNotExist();

    assertThat(getChange("plain:1.1.0", "plain:2.0.0")).isEqualTo("fixed");
    assertThat(listRuns()).containsOnly("2.0.0");
    assertThat(getChange("plain:1.0.2", "plain:1.1.0", "--conf", "safe=1")).isEqualTo("unaffected");
    Files.createFile(directory.resolve("odd-2.0.0"));
    assertThat(getChange("plain:1.1.0", "plain:2.0.0")).isEqualTo("behaves-differently");
  }

  @Test
  void bisectFindsBackportsAndReportsInferredOutcomes() throws IOException {
    cli.write(
        "fixtures/engines/plain.yaml",
        "driver: library\nreleases: [1.0.0, 1.0.1, 1.0.2, 1.0.3, 1.0.4, 1.1.0, 1.1.1, 2.0.0]");
    CliFixture.Result result = cli.runOnCases("bisect", "bug");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .contains(
            "Changes: 1.0.0 affected, 1.0.2 fixed, 1.1.0 affected, 1.1.1 fixed.",
            "ran 1.0.2 1.0.4; inferred 1.0.3");
    assertThat(listRuns()).doesNotContain("1.0.3");
  }

  @Test
  void rejectsUnknownNameAndSuggestsClosestMatch() {
    for (CliFixture.Result result :
        List.of(
            cli.run("diff", "spark:3.5.10", "spark:4.1.77", "--offline"),
            cli.run("list", "--affects", "spark:4.1.77"),
            cli.run("matrix", "--on", "spark:4.1.77", "--offline", "--out", cli.out.toString()))) {
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains("unknown spark release `4.1.77`; did you mean `4.1.");
    }
    assertThat(cli.runOnCases("bisect", "bog").err()).contains("did you mean `bug`?");
    assertThat(cli.run("bisect", "udaf-buffer-reuse").err()).contains("is a code case");
  }

  private String getChange(String... arguments) {
    return cli.runOnCases(
            Stream.concat(Stream.of("diff", "--json"), Stream.of(arguments)).toArray(String[]::new))
        .json()
        .at("/cases/0/change")
        .asText();
  }

  private CliFixture.Result runList(String... arguments) {
    return cli.run(
        Stream.concat(Stream.of(arguments), Stream.of("--cases", cli.cases.toString()))
            .toArray(String[]::new));
  }

  private List<String> listRuns() throws IOException {
    return Files.readAllLines(directory.resolve("runs"));
  }
}
