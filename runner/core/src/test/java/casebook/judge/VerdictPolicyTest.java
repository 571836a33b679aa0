package casebook.judge;

import static org.assertj.core.api.Assertions.assertThat;

import casebook.model.Side;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictPolicyTest {
  @ParameterizedTest
  @CsvSource({
    "FAILING, SYMPTOM, false, CONFIRMED",
    "FAILING, SYMPTOM, true, FLAKY",
    "FIXED, SYMPTOM, false, NOT_FIXED",
    "FIXED, CORRECT, true, FLAKY"
  })
  void flakinessOverridesTheOutcome(
      Side.Role role, Outcome outcome, boolean flaky, Verdict expected) {
    assertThat(VerdictPolicy.judgeSide(role, outcome, flaky)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "FLAKY, NOT_REPRODUCED",
    "NOT_REPRODUCED, NOT_FIXED",
    "NOT_FIXED, DIFFERENT",
    "DIFFERENT, COULD_NOT_RUN",
    "COULD_NOT_RUN, CONFIRMED"
  })
  void verdictOfHigherPrecedenceDecidesInEitherOrder(Verdict higher, Verdict lower) {
    assertThat(VerdictPolicy.findDecidingSide(List.of(higher, lower), verdict -> verdict))
        .isEqualTo(higher);
    assertThat(VerdictPolicy.findDecidingSide(List.of(lower, higher), verdict -> verdict))
        .isEqualTo(higher);
  }

  @Test
  void firstSideDecidesATie() {
    List<Map.Entry<String, Verdict>> sides =
        List.of(
            Map.entry("failing", Verdict.CONFIRMED),
            Map.entry("fixed", Verdict.NOT_FIXED),
            Map.entry("control", Verdict.NOT_FIXED));
    assertThat(VerdictPolicy.findDecidingSide(sides, Map.Entry::getValue).getKey())
        .isEqualTo("fixed");
  }
}
