package casebook.verify;

import static java.util.stream.Collectors.joining;

import casebook.judge.Judge;
import casebook.judge.Outcome;
import casebook.judge.RerunPolicy;
import casebook.judge.Verdict;
import casebook.judge.VerdictPolicy;
import casebook.model.Attempt;
import casebook.model.Case;
import casebook.model.Multisets;
import casebook.model.RunSpec;
import casebook.results.RunResult;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A run with its attempts, judged against its case.
 *
 * @param reportedAttempt the attempt whose outcome is the run's
 * @param note describes a leak or flakiness
 */
public record Measurement(
    Case testCase,
    Attempt reportedAttempt,
    List<Attempt> attempts,
    boolean flaky,
    @Nullable String note) {
  public static Measurement of(Case testCase, Attempt attempt) {
    return new Measurement(testCase, attempt, List.of(attempt), false, null);
  }

  /** Combines the repeats of one run. */
  static Measurement ofRepeats(Case testCase, List<Attempt> attempts) {
    Measurement measurement = new Measurement(testCase, attempts.get(0), attempts, false, null);
    return RerunPolicy.classifyRepeats(measurement.judgeAttempts(attempts))
            == RerunPolicy.Stability.FLAKY
        ? measurement.markFlaky(attempts)
        : measurement;
  }

  public RunSpec getRun() {
    return reportedAttempt.run();
  }

  public Outcome getOutcome() {
    return judgeAttempt(reportedAttempt);
  }

  /** Returns whether a rerun in a new JVM can add evidence. */
  public boolean needsIsolatedRerun() {
    return RerunPolicy.needsIsolatedRerun(
        getOutcome(), flaky, !reportedAttempt.previousRuns().isEmpty());
  }

  public RunResult toResult() {
    RunResult result = RunResult.of(reportedAttempt, getOutcome());
    return attempts.size() == 1
        ? result
        : result.withAttempts(
            attempts.stream().map(attempt -> RunResult.of(attempt, judgeAttempt(attempt))).toList(),
            note,
            flaky);
  }

  Verdict getVerdict() {
    return VerdictPolicy.judgeSide(getRun().side().role(), getOutcome(), flaky);
  }

  /** Returns a flaky measurement of {@code allAttempts}, with a note that counts their outcomes. */
  Measurement markFlaky(List<Attempt> allAttempts) {
    List<Outcome> outcomes = judgeAttempts(allAttempts);
    Outcome expected = Judge.getExpectedOutcome(getRun().side().role());
    return new Measurement(
        testCase,
        allAttempts.get(RerunPolicy.findReportedIndex(outcomes, expected)),
        allAttempts,
        true,
        new TreeMap<>(Multisets.countElements(outcomes))
            .entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(joining(", ", outcomes.size() + " attempts gave ", "")));
  }

  List<Outcome> judgeAttempts(List<Attempt> otherAttempts) {
    return otherAttempts.stream().map(this::judgeAttempt).toList();
  }

  Outcome judgeAttempt(Attempt attempt) {
    return Judge.judgeOutcome(
        testCase.claim(), attempt.run().side().release().version(), attempt.observation());
  }
}
