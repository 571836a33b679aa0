package casebook.judge;

import static casebook.judge.Outcome.CORRECT;
import static casebook.judge.Outcome.OTHER;
import static casebook.judge.Outcome.SYMPTOM;
import static org.assertj.core.api.Assertions.assertThat;

import casebook.judge.RerunPolicy.Stability;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunPolicyTest {
  @ParameterizedTest
  @CsvSource({
    "SYMPTOM, false, false, true",
    "CORRECT, false, true, true",
    "OTHER, false, false, true",
    "OTHER, true, true, false",
    "COULD_NOT_RUN, false, true, true",
    "COULD_NOT_RUN, false, false, false",
    "COULD_NOT_RUN, true, true, false",
    "UNSUPPORTED, false, true, false"
  })
  void rerunsOnlyWhereIsolationCanChangeTheResult(
      Outcome outcome, boolean flaky, boolean hasPreviousRuns, boolean expected) {
    assertThat(RerunPolicy.needsIsolatedRerun(outcome, flaky, hasPreviousRuns)).isEqualTo(expected);
  }

  @Test
  void repeatsAreFlakyUnlessAllOutcomesAreEqual() {
    assertThat(RerunPolicy.classifyRepeats(List.of(OTHER))).isEqualTo(Stability.STABLE);
    assertThat(RerunPolicy.classifyRepeats(List.of(OTHER, OTHER))).isEqualTo(Stability.STABLE);
    assertThat(RerunPolicy.classifyRepeats(List.of(SYMPTOM, SYMPTOM, CORRECT)))
        .isEqualTo(Stability.FLAKY);
  }

  @ParameterizedTest
  @CsvSource({
    // hasPreviousRuns, isolated, last isolated repeat, replay, stability, executed steps
    "true,  OTHER,   CORRECT, OTHER,   STABLE, ''",
    "false, OTHER,   CORRECT, OTHER,   STABLE, ''",
    "false, CORRECT, CORRECT, OTHER,   FLAKY,  ''",
    "true,  CORRECT, OTHER,   OTHER,   FLAKY,  repeat",
    "true,  CORRECT, SYMPTOM, OTHER,   FLAKY,  repeat",
    "true,  CORRECT, CORRECT, CORRECT, FLAKY,  repeat replay",
    "true,  CORRECT, CORRECT, SYMPTOM, FLAKY,  repeat replay",
    "true,  CORRECT, CORRECT, OTHER,   LEAK,   repeat replay"
  })
  void leakNeedsStableIsolatedRunsAndAReplayOfTheFirstOutcome(
      boolean hasPreviousRuns,
      Outcome isolated,
      Outcome lastRepeat,
      Outcome replayed,
      Stability expected,
      String expectedSteps) {
    List<String> steps = new ArrayList<>();
    Stability stability =
        RerunPolicy.classifyRerun(
            OTHER,
            hasPreviousRuns,
            isolated,
            () -> {
              steps.add("repeat");
              return List.of(isolated, lastRepeat);
            },
            () -> {
              steps.add("replay");
              return replayed;
            });
    assertThat(stability).isEqualTo(expected);
    assertThat(String.join(" ", steps)).isEqualTo(expectedSteps);
  }

  @Test
  void flakyRunReportsItsFirstUnexpectedAttempt() {
    List<Outcome> outcomes = List.of(SYMPTOM, SYMPTOM, OTHER, CORRECT);
    assertThat(RerunPolicy.findReportedIndex(outcomes, SYMPTOM)).isEqualTo(2);
    assertThat(RerunPolicy.findReportedIndex(outcomes, CORRECT)).isZero();
    assertThat(RerunPolicy.findReportedIndex(List.of(CORRECT, CORRECT), CORRECT)).isZero();
  }
}
