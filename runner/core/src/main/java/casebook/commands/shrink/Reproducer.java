package casebook.commands.shrink;

import casebook.commands.author.AnswerExtractor;
import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.model.Claim;
import casebook.model.Observation;
import casebook.model.Version;
import casebook.table.UserTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tables that show the fault.
 *
 * @param expected the fixed release's observation, or null if it has not been run
 */
record Reproducer(List<UserTable> tables, Observation symptom, @Nullable Observation expected) {
  /** Whether the fixed release has the same crash, or fails in set-up. */
  boolean failsOnFixedRelease() {
    if (!(expected instanceof Observation.Thrown thrown)) {
      return false;
    }
    Claim claim =
        new Claim(List.of(AnswerExtractor.extractAnswer(symptom)), List.of(), false, null);
    return thrown.inSetUp()
        || Judge.judgeOutcome(claim, new Version("0"), thrown) == Outcome.SYMPTOM;
  }
}
