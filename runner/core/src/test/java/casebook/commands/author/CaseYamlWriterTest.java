package casebook.commands.author;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.io.AtomicFiles;
import casebook.load.CaseRepository;
import casebook.model.Answer;
import casebook.model.Cause;
import casebook.model.Observation;
import casebook.worker.internal.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CaseYamlWriterTest {
  @Property(seed = "7", tries = 150)
  void roundTripsAnyCell(@ForAll String cell) throws IOException {
    Observation.Rows rows =
        new Observation.Rows(
            List.of(),
            List.of(
                Arrays.asList(
                    cell, null, "null", "a: b", "\\xFE", "-", "2.10", "", " a\n", "a?", "~",
                    "\u2028")));
    Path cases = Files.createTempDirectory("cases");
    try {
      AtomicFiles.write(cases.resolve("one/repro.sql"), "SELECT 1");
      AtomicFiles.write(
          cases.resolve("one/case.yaml"),
          "title: t\nengine: spark\nfailing: {version: 2.1.0}\nfixed: {version: 2.2.2}\n"
              + formatSymptom(rows)
              + "expected: {rows: []}\n");
      CaseRepository caseRepository =
          new CaseRepository(Path.of(System.getProperty("casebook.home")), cases);
      assertThat(caseRepository.get("one").claim().symptom())
          .containsExactly(new Answer.Rows(rows.rows()));
    } finally {
      Directories.delete(cases);
    }
  }

  @Test
  void writesTheRootCauseWithoutVolatileText() {
    Observation thrown =
        new Observation.Thrown(
            false,
            List.of(
                new Cause("a.Wrapper", "Job aborted", List.of()),
                new Cause(
                    "a.Fault",
                    "Couldn't find x#12 in [y#3]\nplan",
                    List.of("java.util.List.get(List.java:1)", "a.b.Binder.bind(Binder.java:9)"))));
    assertThat(formatSymptom(thrown))
        .isEqualTo(
            """
            symptom:
              error:
                class: a.Fault
                message: 'Couldn''t find x'
                frame: Binder.bind
            """);
  }

  @Test
  void writesEachRowOnItsOwnLineIfTheRowsExceedOneLine() {
    String cell = "x".repeat(50);
    assertThat(
            formatSymptom(new Observation.Rows(List.of(), List.of(List.of(cell), List.of(cell)))))
        .isEqualTo("symptom:\n  rows:\n    - [" + cell + "]\n    - [" + cell + "]\n");
  }

  @Test
  void keepsACommentWithLineBreaksOnOneLine() {
    assertThat(new CaseYamlWriter().addComment("a\nconfined: false\u2028b"))
        .hasToString("# a confined: false b\n");
  }

  private static String formatSymptom(Observation observation) {
    return new CaseYamlWriter()
        .addAnswer("symptom", AnswerExtractor.extractAnswer(observation))
        .toString();
  }
}
