package casebook.junit;

import static java.util.Objects.requireNonNull;

import casebook.judge.Verdict;
import casebook.results.AnswerText;
import casebook.results.CaseResult;
import casebook.results.RunResult;
import java.util.ArrayList;
import java.util.List;
import org.opentest4j.AssertionFailedError;

/** A case's verdict and runs, and what they mean to JUnit. */
record JudgedCase(CaseResult result, List<RunResult> runs) {
  /** Not an assertion failure, so that JUnit reports an error: the engine has shown nothing. */
  static final class CouldNotRunException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private CouldNotRunException(String message) {
      super(message);
    }
  }

  void assertConfirmed() {
    Verdict verdict = requireNonNull(result.verdict());
    if (verdict == Verdict.CONFIRMED) {
      return;
    }
    List<RunResult> unexpectedRuns = runs.stream().filter(RunResult::hasUnexpectedOutcome).toList();
    List<String> lines =
        new ArrayList<>(List.of(result.id() + " is " + verdict + ": " + result.reason()));
    for (RunResult run : unexpectedRuns) {
      lines.add(run.side() + " on " + run.formatRelease() + ": " + run.outcome());
      AnswerText.formatComparison(result, run).forEach(line -> lines.add("  " + line));
    }
    String message = String.join("\n", lines);
    if (!verdict.isDisagreement()) {
      throw new CouldNotRunException(message);
    }
    // An IDE shows the two values in its diff view.
    throw unexpectedRuns.stream()
        .filter(run -> run.outcome().hasRun())
        .findFirst()
        .map(
            run ->
                new AssertionFailedError(
                    message,
                    String.join("\n", AnswerText.formatLines(result.getClaim(run.role()))),
                    String.join("\n", AnswerText.formatLines(run.toObservation()))))
        .orElseGet(() -> new AssertionFailedError(message));
  }
}
