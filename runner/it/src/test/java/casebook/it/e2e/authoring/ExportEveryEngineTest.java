package casebook.it.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.it.support.CliFixture;
import casebook.it.support.ExportedProject;
import casebook.load.CaseRepository;
import casebook.model.Case;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exports bundled cases, and runs each project with only Maven. */
class ExportEveryEngineTest {
  private static final CaseRepository REPOSITORY =
      new CaseRepository(CliFixture.HOME, CliFixture.HOME.resolve("cases"));

  @TempDir Path directory;

  static Stream<String> listSqlCaseIds() {
    // The Spark cases run on JDK 8 and on JDK 17.
    return Stream.of(
        "duckdb-max-by-null-key",
        "presto-ipaddress-order",
        "spark-length-invalid-utf8",
        "split-null-index-ansi");
  }

  static Stream<String> listJavaCaseIds() {
    return Stream.of(
        "avro-binary-compare-signed-bytes",
        "hadoop-short-read",
        "iceberg-emoji-wrong-bucket",
        "orc-decimal-minimum-stuck-at-zero",
        "parquet-not-in-excludes-nothing",
        "spark-udaf-buffer-not-reset");
  }

  @Test
  void theCasesCoverEveryEngineThatHasACase() {
    assertThat(
            Stream.concat(listSqlCaseIds(), listJavaCaseIds())
                .map(REPOSITORY::get)
                .map(Case::getEngine))
        .hasSameElementsAs(
            REPOSITORY.select(List.of()).cases().stream().map(Case::getEngine).toList());
  }

  @ParameterizedTest
  @MethodSource("listSqlCaseIds")
  void sqlCaseReproducesBugWithTwoSourceFiles(String id) throws Exception {
    assertThat(assertExportShowsTheBug(id).listFiles())
        .filteredOn(file -> file.endsWith(".java"))
        .hasSize(2);
  }

  @ParameterizedTest
  @MethodSource("listJavaCaseIds")
  void javaCaseReproducesBug(String id) throws Exception {
    assertExportShowsTheBug(id);
  }

  private ExportedProject assertExportShowsTheBug(String id) throws Exception {
    CliFixture cli = new CliFixture(directory);
    ExportedProject project = new ExportedProject(directory.resolve("project"));

    CliFixture.Result result =
        cli.run(
            "export", id, "--to", project.directory() + "", "--out", cli.out + "", "--jobs", "1");

    assertThat(result.status()).as("%s", result).isZero();
    assertThat(project.runMaven(1))
        .contains("The bug shows on " + REPOSITORY.get(id).getFailingSide().release().version());
    return project;
  }
}
