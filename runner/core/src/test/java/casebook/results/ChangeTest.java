package casebook.results;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.judge.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeTest {
  @ParameterizedTest
  @CsvSource({
    "SYMPTOM,CORRECT,FIXED",
    "CORRECT,SYMPTOM,BROUGHT_IN",
    "SYMPTOM,SYMPTOM,STILL_THERE",
    "UNSUPPORTED,SYMPTOM,NEW_WITH_THE_FEATURE",
    "SYMPTOM,OTHER,BEHAVES_DIFFERENTLY",
    "OTHER,CORRECT,BEHAVES_DIFFERENTLY",
    "OTHER,SYMPTOM,BEHAVES_DIFFERENTLY",
    "SYMPTOM,UNSUPPORTED,BEHAVES_DIFFERENTLY",
    ",SYMPTOM,PRESENT",
    ",CORRECT,UNMEASURED",
    "SYMPTOM,,UNMEASURED",
    "SYMPTOM,COULD_NOT_RUN,UNMEASURED",
    "CORRECT,CORRECT,UNAFFECTED",
    "UNSUPPORTED,CORRECT,UNAFFECTED"
  })
  void classifiesOutcomePairs(Outcome from, Outcome to, Change change) {
    assertThat(Change.between(from, to)).isEqualTo(change);
  }
}
