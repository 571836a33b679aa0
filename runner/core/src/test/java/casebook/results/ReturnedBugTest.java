package casebook.results;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.judge.Outcome;
import casebook.load.CaseRepository;
import casebook.model.Case;
import casebook.model.Version;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReturnedBugTest {
  private static final Path HOME = Path.of(System.getProperty("casebook.home"));

  /** Recorded with the symptom from 3.3.0 to 4.1.1. It names 4.3.0 as its fixed release. */
  private static final Case CASE =
      new CaseRepository(HOME, HOME.resolve("cases")).get("split-null-index-ansi");

  @ParameterizedTest
  @CsvSource({
    "4.1.99, SYMPTOM, true",
    "9.0.0, SYMPTOM, true",
    "3.5.99, SYMPTOM, false",
    "4.1.2, SYMPTOM, false",
    "9.0.0, CORRECT, false",
    "9.0.0, COULD_NOT_RUN, false"
  })
  void requiresSymptomOnNewReleaseAfterCorrectRelease(
      String version, Outcome outcome, boolean expected) {
    Map<Version, ReleaseRecord.Cell> measured = createCells(version, outcome);
    List<ReturnedBug> returned = ReturnedBug.find(CASE, ReleaseRecord.readCells(CASE), measured);
    assertThat(returned).hasSize(expected ? 1 : 0);
    assertThat(ReturnedBug.find(CaseResult.of(CASE, null, null, CaseFiles.of(CASE)), measured))
        .isEqualTo(returned);
  }

  @Test
  void usesTheFixedSideWhenThereIsNoRecord() {
    assertThat(ReturnedBug.find(CASE, Map.of(), createCells("9.0.0", Outcome.SYMPTOM)))
        .containsExactly(new ReturnedBug("9.0.0", "4.3.0"));
    assertThat(ReturnedBug.find(CASE, Map.of(), createCells("3.5.99", Outcome.SYMPTOM))).isEmpty();
  }

  private static Map<Version, ReleaseRecord.Cell> createCells(String version, Outcome outcome) {
    return Map.of(new Version(version), new ReleaseRecord.Cell(outcome, "", Map.of()));
  }
}
