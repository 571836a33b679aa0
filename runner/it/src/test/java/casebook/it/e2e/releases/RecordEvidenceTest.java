package casebook.it.e2e.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import casebook.it.support.CliFixture;
import casebook.judge.Outcome;
import casebook.judge.Verdict;
import casebook.reports.gather.Catalogue;
import casebook.results.ReleaseRecord;
import casebook.results.Results;
import casebook.results.RunResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diff}, {@code matrix} and {@code nightly} exit 0 only for what they measured. */
class RecordEvidenceTest {
  private static final String ENGINE_FILE = "fixtures/engines/plain.yaml";
  private static final String ENGINE = "driver: library\nreleases: [1.0.0, 2.0.0]\n";
  private static final String WRONG_UNLESS_PATCHED =
      "return old && !context.conf().containsKey(\"patched\") ? \"wrong\" : \"right\";";

  private static final String CRASH_WORKER = "Runtime.getRuntime().halt(1); return null;";

  @TempDir Path directory;
  private CliFixture cli;

  @BeforeEach
  void createCli() {
    cli = new CliFixture(directory);
  }

  @Test
  void diffRunsTheCellsOfAStaleRecord() {
    cli.writePlainCase("edited", CliFixture.CONFIRMING_BODY, "")
        .writePlainCase("unchanged", CliFixture.CONFIRMING_BODY, "")
        .write(ENGINE_FILE, ENGINE);
    assertThat(cli.runOnCases("matrix", "--record").status()).isZero();
    cli.writePlainCase("edited", "return \"wrong\";", "");

    CliFixture.Result diff = cli.runOnCases("diff", "plain:1.0.0", "plain:2.0.0", "--json");
    assertThat(diff.status()).isZero();
    assertThat(
            diff.json()
                .get("cases")
                .valueStream()
                .map(entry -> entry.get("id").asText() + " " + entry.get("change").asText()))
        .containsExactly("edited still-there", "unchanged fixed");
    assertThat(diff.json().get("runs").findValuesAsText("case")).containsOnly("edited");

    cli.writePlainCase("edited", CRASH_WORKER, "");
    assertThat(cli.runOnCases("diff", "plain:1.0.0", "plain:2.0.0").status()).isEqualTo(3);
  }

  @Test
  void engineEditInvalidatesRecordsAndJournals() throws IOException {
    cli.writePlainCase("bug", WRONG_UNLESS_PATCHED, "").write(ENGINE_FILE, ENGINE);
    cli.runOnCases("matrix", "--record");
    Path finished = cli.out.resolve("matrix-finished.jsonl");
    String journal = Files.readString(finished);
    cli.write(ENGINE_FILE, ENGINE + "conf: {patched: true}\n");

    assertThat(cli.runOnCases("diff", "plain:1.0.0", "plain:2.0.0").out())
        .contains("run now", "1 unaffected.");
    assertThat(cli.runOnCases("matrix", "--reuse").out())
        .contains("bug  1.0.0-2.0.0 correct", "stale");
    Files.writeString(cli.out.resolve("matrix-unfinished.jsonl"), journal);
    assertThat(cli.runOnCases("matrix").out()).contains("bug  1.0.0-2.0.0 correct");
  }

  @Test
  void reportDropsStoredVerdictsAfterAnEngineEditButNotAfterAComment() {
    String builder = "fixtures/builders/rows/Rows.java";
    cli.writePlainCase("other", CliFixture.CONFIRMING_BODY, "")
        .writePlainCase("bug", WRONG_UNLESS_PATCHED, "fixtures: [rows]\n")
        .write(ENGINE_FILE, ENGINE)
        .write(builder, "class Rows {}");
    assertThat(cli.runOnCases("verify").status()).isZero();

    cli.write(builder, "// A comment.\nclass Rows {}").runOnCases("verify", "other");
    assertThat(Catalogue.read(cli.out).cases().get("bug").testCase().verdict())
        .isEqualTo(Verdict.CONFIRMED);
    cli.write(ENGINE_FILE, ENGINE + "conf: {patched: true}\n").runOnCases("verify", "other");
    assertThat(Catalogue.read(cli.out).cases().get("bug").testCase().verdict()).isNull();
  }

  @Test
  void nightlyFailsWhenAFixedBugReturnsInANewRelease() {
    cli.writePlainCase(
            "bug", "return old || version.equals(\"2.1.0\") ? \"wrong\" : \"right\";", "")
        .write(ENGINE_FILE, ENGINE);
    cli.runOnCases("matrix", "--record");
    cli.write(ENGINE_FILE, ENGINE.replace("2.0.0", "1.0.1, 2.0.0, 2.0.1") + "follow: lines\n");
    CliFixture.Result unfixedLine = cli.runOnCases("nightly", "--offline");
    assertThat(unfixedLine.out()).contains("1.0.1 symptom").doesNotContain("returned");
    assertThat(unfixedLine.status()).isZero();

    cli.write(ENGINE_FILE, ENGINE.replace("2.0.0", "2.0.0, 2.1.0"));
    CliFixture.Result returned = cli.runOnCases("nightly", "--offline");
    assertThat(returned.out())
        .contains("A fixed bug has returned: bug on plain:2.1.0")
        .doesNotContain("All as claimed");
    assertThat(returned.status()).isEqualTo(1);
  }

  @Test
  void matrixWarnsWhereACasesOwnReleaseContradictsItsClaim() {
    cli.writePlainCase("refuted", "return \"right\";", "").write(ENGINE_FILE, ENGINE);
    assertThat(cli.runOnCases("matrix").out())
        .contains("contradicts case.yaml on 1.0.0: the failing release gives correct")
        .doesNotContain("contradicts case.yaml on 2.0.0");
  }

  @Test
  void workaroundThatCouldNotRunIsNotMeasured() {
    cli.writePlainCase(
            "bug",
            WRONG_UNLESS_PATCHED,
            "workarounds: {broken: {script: Broken.java}, useless: {conf: {a: b}}}\n")
        .write(
            "bug/Broken.java",
            "public class Broken { public Object observe() { " + CRASH_WORKER + " } }");
    CliFixture.Result diff = cli.runOnCases("diff", "plain:2.0.0", "plain:1.0.0");
    assertThat(diff.out())
        .contains("workaround broken was not measured", "workaround useless does not help here");
    assertThat(diff.status()).isEqualTo(3);
  }

  @Test
  void flakyCellIsTheSameInTerminalAndStoredResults() throws IOException {
    Path marker = directory.resolve("fail-once");
    cli.writePlainCase(
            "bug",
            "return old || Files.deleteIfExists(Path.of(\"%s\")) ? \"wrong\" : \"right\";"
                .formatted(marker),
            "")
        .write(ENGINE_FILE, ENGINE);
    cli.runOnCases("matrix", "--record");
    Files.createFile(marker);

    CliFixture.Result matrix = cli.runOnCases("matrix", "--on", "plain:2.0.0");
    assertThat(matrix.status()).isEqualTo(1);
    assertThat(matrix.out()).contains("2.0.0 other", "0 changed, 0 new, 1 flaky");
    RunResult stored = Results.read(cli.out.resolve(Results.MATRIX_FILE)).runs().get(0);
    ReleaseRecord.Cell cell = ReleaseRecord.Cell.of(stored, List.of());
    assertThat(cell.isFlaky()).isTrue();
    assertThat(cell.outcome()).isEqualTo(Outcome.OTHER);
    assertThat(cli.out.resolve("summary.md")).content().containsIgnoringCase("flaky");
  }

  @Test
  void failedWriteToStandardOutputIsAnError() throws IOException {
    File fullDevice = new File("/dev/full");
    assumeTrue(fullDevice.exists());
    Path errors = directory.resolve("errors.txt");
    for (String[] arguments : List.of(new String[] {"list", "--json"}, new String[] {"--help"})) {
      Process process =
          CliFixture.createProcess(List.of(), arguments)
              .redirectOutput(fullDevice)
              .redirectError(errors.toFile())
              .start();
      assertThat(process.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue()).isEqualTo(3);
      assertThat(errors).content().contains("cannot write to standard output");
    }
  }
}
