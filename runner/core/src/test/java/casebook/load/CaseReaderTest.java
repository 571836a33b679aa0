package casebook.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import casebook.io.InvalidInputException;
import casebook.io.TextFiles;
import casebook.model.Answer;
import casebook.model.Case;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CaseReaderTest {
  private static final String VALID =
      """
      title: A case
      engine: spark
      failing: {version: 2.1.0}
      fixed: {version: 2.2.2}
      symptom: {rows: [[1]]}
      expected: {rows: [[2]]}
      """;

  @TempDir Path directory;

  static Stream<Arguments> invalidCases() {
    return Stream.of(
        Arguments.of("symptom:", "symtom:", ":5: unknown key `symtom`; did you mean `symptom`?"),
        Arguments.of(
            "engine: spark", "engine: sparc", ":2: unknown engine `sparc`; did you mean `spark`?"),
        Arguments.of("title: A case\n", "", ":1: `case.yaml` needs the key `title`"),
        Arguments.of(
            "A case",
            "sum: wrong",
            ":1: not valid YAML: mapping values are not allowed here; put quotes"),
        Arguments.of("A case", "a\ntitle: b", ":2: the key `title` appears twice"),
        Arguments.of("2.2.2", "2.1.0", ":4: the failing and fixed sides are the same"),
        Arguments.of(
            "2.2.2}",
            "2.2.2, conf: {a: b}}",
            ":4: the failing and fixed sides differ both in version and in"),
        Arguments.of("2.2.2}", "2.2.2, script: fix.sql}", ":4: unknown file `fix.sql`"),
        Arguments.of("2.2.2}", "2.2.2, data: ..}", ":4: `..` lies outside the case's directory"),
        Arguments.of("2.2.2", "latest", ":4: `latest` is not a version"),
        Arguments.of("[[2]]", "[[1]]", ":6: the same answer is both the symptom and expected"),
        Arguments.of("[[2]]", "[2]", ":6: `rows` must be a list of rows"),
        Arguments.of("[[2]]", "[[[7, null]]]", ":6: `rows` needs text here; put quotes round"),
        Arguments.of(
            "{rows: [[1]]}",
            "{error: {class: a.B}}",
            ":5: an `error` needs a `message`, a `frame` or both"),
        Arguments.of("[[2]]}\n", "[[2]]}\ncontrols: {same: {}}", ":7: `same` changes nothing"),
        Arguments.of("[[2]]}\n", "[[2]]}\nsince: 3.0.0", ":7: `since` is later than"),
        Arguments.of(
            "[[2]]}\n",
            "[[2]]}\ntimezone: Mars/Olympus",
            ":7: `Mars/Olympus` is not a valid timezone"),
        Arguments.of(
            "[[2]]}\n",
            "[[2]]}\ndependencies: [junit]",
            ":7: `junit` is not of the form group:artifact:version"),
        Arguments.of(
            "[[2]]}\n",
            "[[2]]}\ndependencies: ['a:b:${scalla}']",
            ":7: `a:b:${scalla}` may use only the variables"),
        Arguments.of("[[2]]", "[".repeat(500), ": not valid YAML: Nesting Depth exceeded"));
  }

  @ParameterizedTest
  @MethodSource("invalidCases")
  void rejectsWithFileLineAndCause(String from, String to, String message) {
    assertThatThrownBy(() -> readCase(VALID.replace(from, to), "SELECT 1"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith(directory.resolve("一 case/case.yaml") + message);
  }

  @Test
  void preservesCellText() throws IOException {
    Case caseDirectory =
        readCase(VALID.replace("[[2]]", "[[2.10, no, null, 'null', ' a', 007, ~]]"), "SELECT 1");
    assertThat(caseDirectory.claim().expected())
        .containsExactly(
            new Answer.Rows(List.of(Arrays.asList("2.10", "no", null, "null", " a", "007", "~"))));
  }

  @Test
  void acceptsByteOrderMarkAndCrlf() throws IOException {
    Case clean = readCase(VALID, "SELECT 1;\nSELECT 2\n");
    Case windows =
        readCase(
            "\uFEFF# a comment\r\n" + VALID.replace("\n", "\r\n"),
            "\uFEFFSELECT 1;\r\nSELECT 2\r\n");
    assertThat(windows).isEqualTo(clean);
    assertThat(windows.computeDigest()).isEqualTo(clean.computeDigest());
  }

  @Test
  void digestChangesOnlyWithInputsOfTheOutcome() throws IOException {
    String digest = readCase(VALID, "SELECT 1").computeDigest();
    assertThat(
            readCase(VALID.replace("A case", "Renamed").replace("2.2.2", "3.0.0"), "SELECT 1")
                .computeDigest())
        .isEqualTo(digest);
    List<String> changed =
        new ArrayList<>(
            List.of(
                digest,
                readCase(VALID, "SELECT 2").computeDigest(),
                readCase(VALID.replace("[[2]]", "[[3]]"), "SELECT 1").computeDigest()));
    for (String extraKey :
        List.of(
            "conf: {a: b}",
            "ordered: true",
            "since: 2.0.1",
            "timezone: Asia/Tokyo",
            "workarounds: {w: {conf: {a: b}}}")) {
      changed.add(readCase(VALID + extraKey, "SELECT 1").computeDigest());
    }
    Files.writeString(
        Files.createDirectories(directory.resolve("一 case/data")).resolve("rows.txt"), "a");
    changed.add(readCase(VALID, "SELECT 1").computeDigest());
    assertThat(changed).doesNotHaveDuplicates();
  }

  @Test
  void rejectsAFileOverTheSizeLimit() {
    assertThatThrownBy(() -> readCase(VALID, " ".repeat(TextFiles.MAX_BYTES + 1)))
        .hasMessageEndingWith("repro.sql: larger than the limit of 8 MB");
  }

  private Case readCase(String yaml, String sql) throws IOException {
    Path caseDirectory = Files.createDirectories(directory.resolve("一 case"));
    Files.writeString(caseDirectory.resolve("case.yaml"), yaml);
    Files.writeString(caseDirectory.resolve("repro.sql"), sql);
    return new CaseRepository(Path.of(System.getProperty("casebook.home")), directory)
        .get("一 case");
  }
}
