package casebook.commands.trial;

import casebook.io.SecretMasker;
import casebook.judge.Comparison;
import casebook.model.Observation;
import casebook.results.ExitStatus;
import casebook.results.RunResult;
import java.util.List;

/**
 * The answers of several releases to one script.
 *
 * @param answers one for each release, in the order given
 * @param groups releases with equivalent answers, ordered by each group's first release
 * @param comparison of all the releases that ran
 */
public record TrialResult(
    List<ReleaseAnswer> answers, List<List<ReleaseAnswer>> groups, Comparison comparison) {
  public List<RunResult> getRuns() {
    return answers.stream().map(ReleaseAnswer::result).toList();
  }

  public List<String> getMaskedDetails() {
    SecretMasker masker =
        answers.stream()
            .map(ReleaseAnswer::masker)
            .reduce(SecretMasker.create(), SecretMasker::merge);
    return comparison.details().stream().map(masker::mask).toList();
  }

  /**
   * Returns the exit status. A difference is not a failure. A single release succeeds if it reached
   * the last statement, and several releases succeed if all ran and something was compared.
   */
  public ExitStatus getExitStatus() {
    boolean hasAnswer =
        answers.size() == 1
            ? !(answers.get(0).observation() instanceof Observation.Thrown error && error.inSetUp())
            : comparison.status() != Comparison.Status.NOT_COMPARED;
    return hasAnswer && getRuns().stream().allMatch(run -> run.outcome().hasRun())
        ? ExitStatus.OK
        : ExitStatus.COULD_NOT_RUN;
  }
}
