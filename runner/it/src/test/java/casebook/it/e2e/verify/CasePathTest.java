package casebook.it.e2e.verify;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A CASE argument that is a path selects that directory, and never a bundled case with its id. */
class CasePathTest {
  private static final String BUNDLED_ID = "spark-length-invalid-utf8";

  @TempDir Path directory;
  private CliFixture cli;
  private String casePath;

  @BeforeEach
  void writeCase() {
    cli = new CliFixture(directory).writePlainCase(BUNDLED_ID, "return \"right\";", "");
    casePath = cli.cases.resolve(BUNDLED_ID).toString();
  }

  @Test
  void verifyRunsTheNamedDirectory() {
    CliFixture.Result result =
        cli.run("verify", casePath + "/", "--json", "--out", cli.out.toString());
    assertThat(result.getVerdicts()).isEqualTo(Map.of(BUNDLED_ID, "not-reproduced"));
    assertThat(result.findRun(BUNDLED_ID, "failing").get("engine").asText()).isEqualTo("plain");
    assertThat(cli.run("show", casePath).out()).contains("plain:1.0.0");
  }

  @Test
  void pathsAndIdsCanBeMixed() {
    assertThat(cli.run("list", casePath, "split-null-index-ansi").out().lines())
        .hasSize(2)
        .anyMatch(line -> line.matches(BUNDLED_ID + " +plain .*"));
  }

  @Test
  void relativeNamesResolveInTheWorkingDirectory() {
    assertThat(
            CliFixture.runToCompletion(
                    CliFixture.createProcess(List.of(), "list", BUNDLED_ID)
                        .directory(cli.cases.toFile()))
                .out())
        .containsPattern(BUNDLED_ID + " +plain ");
    assertThat(
            CliFixture.runToCompletion(
                    CliFixture.createProcess(List.of(), "list", ".")
                        .directory(Path.of(casePath).toFile()))
                .out())
        .containsPattern(BUNDLED_ID + " +plain ");
  }

  @Test
  void missingDirectoryAndDuplicateIdAreRefused() {
    CliFixture.Result missing = cli.run("list", directory.resolve(BUNDLED_ID).toString());
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("not a case directory");

    CliFixture.Result duplicate =
        cli.run("list", casePath, CliFixture.findBundledCase(BUNDLED_ID).toString());
    assertThat(duplicate.status()).isEqualTo(2);
    assertThat(duplicate.err()).contains("both have the id");
  }
}
