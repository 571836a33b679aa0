package casebook.judge;

import static casebook.judge.Verdict.COULD_NOT_RUN;

import casebook.model.Answer;
import casebook.model.Claim;
import casebook.model.Observation;
import casebook.model.Side;
import casebook.model.Version;
import java.util.List;

/** Compares an observation with a claim, outside the engine under test. */
public final class Judge {
  private Judge() {}

  public static Outcome judgeOutcome(Claim claim, Version version, Observation observation) {
    if (observation instanceof Observation.NotRun) {
      return Outcome.COULD_NOT_RUN;
    }
    if (observation instanceof Observation.Unsupported) {
      return Outcome.UNSUPPORTED;
    }
    boolean matchesSymptom = matchesAny(claim.symptom(), claim.ordered(), observation);
    boolean matchesExpected = matchesAny(claim.expected(), claim.ordered(), observation);
    // An error that matches both the symptom and the expected answer counts as neither.
    if (matchesSymptom && !matchesExpected) {
      return Outcome.SYMPTOM;
    }
    Version since = claim.since();
    // A release before `since` is unsupported, unless it has the symptom or other wrong rows.
    if (since != null
        && version.isBefore(since)
        && (matchesExpected || observation instanceof Observation.Thrown)) {
      return Outcome.UNSUPPORTED;
    }
    return matchesExpected && !matchesSymptom ? Outcome.CORRECT : Outcome.OTHER;
  }

  /** The outcome that confirms a side. */
  public static Outcome getExpectedOutcome(Side.Role role) {
    return role == Side.Role.FAILING ? Outcome.SYMPTOM : Outcome.CORRECT;
  }

  /** Returns the verdict for a stable outcome of a side with {@code role}. */
  public static Verdict judgeVerdict(Side.Role role, Outcome outcome) {
    if (outcome == getExpectedOutcome(role)) {
      return Verdict.CONFIRMED;
    }
    return switch (outcome) {
      case CORRECT -> Verdict.NOT_REPRODUCED;
      case SYMPTOM -> Verdict.NOT_FIXED;
      case OTHER -> Verdict.DIFFERENT;
      case UNSUPPORTED, COULD_NOT_RUN -> Verdict.COULD_NOT_RUN;
    };
  }

  private static boolean matchesAny(
      List<Answer> answers, boolean ordered, Observation observation) {
    return answers.stream().anyMatch(answer -> matches(answer, ordered, observation));
  }

  private static boolean matches(Answer answer, boolean ordered, Observation observation) {
    if (answer instanceof Answer.Rows rows) {
      return observation instanceof Observation.Rows actual && rows.matches(actual.rows(), ordered);
    }
    Answer.Thrown error = (Answer.Thrown) answer;
    return observation instanceof Observation.Thrown thrown
        && !thrown.inSetUp()
        && thrown.causes().stream()
            .anyMatch(cause -> error.matches(cause.className(), cause.message(), cause.frames()));
  }
}
