package casebook.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.AtomicFiles;
import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.judge.Outcome;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Fingerprints;
import casebook.model.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseRecordStalenessTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));
  private static final String ENGINE = "fixtures/engines/custom.yaml";
  private static final String DRIVER = "fixtures/drivers/custom/CustomDriver.java";
  private static final String BUILDER = "fixtures/builders/rows/Rows.java";
  private static final String CASE_YAML =
      """
      title: t
      engine: custom
      failing: {version: 1.1.0}
      fixed: {version: 1.5.6.0}
      symptom: {rows: [[wrong]]}
      expected: {rows: [[right]]}
      """;
  private static final Map<Version, ReleaseRecord.Cell> CELLS =
      Map.of(
          new Version("1.1.0"), new ReleaseRecord.Cell(Outcome.SYMPTOM, "", Map.of()),
          new Version("1.5.6.0"), new ReleaseRecord.Cell(Outcome.CORRECT, "", Map.of()));

  @TempDir Path cases;

  @BeforeEach
  void recordCase() {
    writeFile(ENGINE, "driver: custom\nreleases: [1.1.0]\n");
    writeFile(DRIVER, "class CustomDriver { int limit = 1; }");
    writeFile(BUILDER, "class Rows { int count = 1; }");
    writeFile("order/case.yaml", CASE_YAML + "fixtures: [rows]\n");
    writeFile("order/repro.sql", "SELECT 1");
    ReleaseRecord.update(readCase("order"), CELLS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "conf: {threads: 2}",
        "environment: {A: b}",
        "jdk: 8",
        "flags: [-Xint]",
        "artifacts: ['a:b:1']",
        "variables: {scala: '2.12'}",
        "isolated: true",
        "backslashEscapes: true",
        "firstJars: [a]"
      })
  void definitionKeyThatDecidesOutcomesInvalidatesTheRecord(String line) {
    editFile(ENGINE, text -> text + line);
    assertThat(listCurrentVersions("order")).isEmpty();
    assertThat(ReleaseRecord.isStale(readCase("order"))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# a comment",
        "title: Renamed",
        "cost: {start: 5, run: 5}",
        "follow: none",
        "debugConf: {timeout: 7d}",
        "ranges: [{from: 2.0.0, jdk: 21, flags: [-Xint]}]"
      })
  void otherDefinitionKeysKeepTheRecord(String line) {
    editFile(ENGINE, text -> text.replace("[1.1.0]", "[\n  1.1.0, 2.0.0]") + line);
    assertThat(listCurrentVersions("order")).containsExactly("1.1.0", "1.5.6.0");
    assertThat(ReleaseRecord.isStale(readCase("order"))).isFalse();
  }

  @Test
  void rangeInvalidatesOnlyItsOwnReleases() {
    editFile(ENGINE, text -> text + "ranges: [{from: 1.2.0, jdk: 21}]");
    assertThat(listCurrentVersions("order")).containsExactly("1.1.0");

    ReleaseRecord.update(
        readCase("order"), Map.of(new Version("1.3.0"), CELLS.get(new Version("1.1.0"))));
    assertThat(listCurrentVersions("order")).containsExactly("1.1.0", "1.3.0");
    assertThat(ReleaseRecord.isStale(readCase("order"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {DRIVER, BUILDER})
  void codeInvalidatesTheRecordButCommentsAndFormattingDoNot(String file) {
    editFile(file, text -> "/** Documentation. */\n" + text.replace("{ ", "{ // note\n\n    "));
    assertThat(listCurrentVersions("order")).hasSize(2);
    editFile(file, text -> text.replace("= 1", "= 2"));
    assertThat(listCurrentVersions("order")).isEmpty();
  }

  @Test
  void prepareEngineInvalidatesTheRecord() {
    writeFile("fixtures/engines/writer.yaml", "driver: library\n");
    editFile(
        "order/case.yaml",
        text -> text + "prepare: {engine: writer, version: '1', script: repro.sql}\n");
    ReleaseRecord.update(readCase("order"), CELLS);
    assertThat(listCurrentVersions("order")).hasSize(2);
    editFile("fixtures/engines/writer.yaml", text -> text + "conf: {a: b}");
    assertThat(listCurrentVersions("order")).isEmpty();
  }

  @Test
  void declarationCoversExactlyOneDriverEdit() {
    String recorded = computeDriverFingerprint();
    editFile(DRIVER, text -> text.replace("limit", "rowLimit"));
    writeFile(
        "fixtures/fingerprints/custom.txt",
        computeDriverFingerprint() + " = " + recorded + "  # a rename\n");
    assertThat(listCurrentVersions("order")).hasSize(2);
    editFile(DRIVER, text -> text.replace("= 1", "= 2"));
    assertThat(listCurrentVersions("order")).isEmpty();
  }

  @Test
  void recordWithoutFingerprintsIsValidOnlyForBundledDefinition() {
    writeFile("order/case.yaml", CASE_YAML.replace("custom", "duckdb"));
    writeFile(
        "order/repro.sql",
        "SELECT CASE WHEN version() = 'v1.1.0' AND current_setting('threads') = 1 THEN 'wrong' ELSE 'right' END\n");
    writeRecordWithoutFingerprints("63d51a4f1be4d8a157dadce893ae589d");
    assertThat(ReleaseRecord.findVerifiedCells(readCase("order"))).isEqualTo(CELLS);

    writeFile(
        "fixtures/engines/duckdb.yaml",
        TextFiles.read(HOME.resolve("fixtures/engines/duckdb.yaml")));
    assertThat(listCurrentVersions("order")).hasSize(2);
    editFile("fixtures/engines/duckdb.yaml", text -> text.replace("threads: 1", "threads: 2"));
    assertThat(listCurrentVersions("order")).isEmpty();
  }

  @Test
  void recordWithoutFingerprintsOfACustomEngineIsKeptButUnverified() {
    writeRecordWithoutFingerprints(readCase("order").computeDigest());
    assertThat(ReleaseRecord.readCells(readCase("order"))).isEqualTo(CELLS);
    assertThat(ReleaseRecord.findVerifiedCells(readCase("order"))).isEmpty();

    Version remeasured = new Version("1.1.0");
    ReleaseRecord.update(readCase("order"), Map.of(remeasured, CELLS.get(remeasured)));
    assertThat(ReleaseRecord.readCells(readCase("order"))).isEqualTo(CELLS);
    assertThat(ReleaseRecord.findVerifiedCells(readCase("order"))).containsOnlyKeys(remeasured);
  }

  @Test
  void commentInABundledBuilderKeepsBundledRecords() throws IOException {
    String id = "parquet-delta-skip-wrong-prefix";
    String builder = "fixtures/builders/parquet-column";
    copyFiles(new CaseRepository(HOME, HOME.resolve("cases")).get(id).directory(), id);
    copyFiles(HOME.resolve(builder), builder);
    List<String> recorded = listCurrentVersions(id);
    String verbatimDigest = readCase(id).computeDigest();
    editFile(builder + "/ParquetColumn.java", text -> "// A comment.\n" + text);
    assertThat(readCase(id).computeDigest()).isNotEqualTo(verbatimDigest);
    assertThat(listCurrentVersions(id)).isNotEmpty().isEqualTo(recorded);
  }

  private void writeRecordWithoutFingerprints(String digest) {
    writeFile(
        "order/releases.tsv",
        "# format 1, case "
            + digest
            + ". Written by `casebook matrix --record`; do not edit.\n"
            + "release\toutcome\tdetail\n1.1.0\tsymptom\n1.5.6.0\tcorrect\n");
  }

  private String computeDriverFingerprint() {
    Case testCase = readCase("order");
    return Fingerprints.split(
            testCase.getEngine().fingerprints().compute(testCase.getFailingSide()))
        .get(1);
  }

  private List<String> listCurrentVersions(String id) {
    return ReleaseRecord.readCells(readCase(id)).keySet().stream().map(Version::text).toList();
  }

  @Test
  void hiddenDataFileInvalidatesTheRecord() {
    writeFile("order/data/.schema", "first");
    ReleaseRecord.update(readCase("order"), CELLS);
    writeFile("order/data/.DS_Store", "written by Finder");
    assertThat(listCurrentVersions("order")).containsExactly("1.1.0", "1.5.6.0");
    writeFile("order/data/.schema", "other");
    assertThat(listCurrentVersions("order")).isEmpty();
  }

  @Test
  void duplicateReleaseLineIsRejected() {
    editFile("order/" + ReleaseRecord.FILE, text -> text + "1.1.0\tcorrect\n");
    assertThatThrownBy(() -> ReleaseRecord.readCells(readCase("order")))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("duplicate line for release 1.1.0");
  }

  private Case readCase(String id) {
    return new CaseRepository(HOME, cases).get(id);
  }

  private void copyFiles(Path source, String target) throws IOException {
    for (Path file : TextFiles.walk(source, 1)) {
      Files.copy(file, Files.createDirectories(cases.resolve(target)).resolve(file.getFileName()));
    }
  }

  private void editFile(String name, UnaryOperator<String> edit) {
    writeFile(name, edit.apply(TextFiles.read(cases.resolve(name))));
  }

  private void writeFile(String name, String text) {
    AtomicFiles.write(cases.resolve(name), text);
  }
}
