package casebook.verify;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.judge.RerunPolicy;
import casebook.judge.RerunPolicy.Stability;
import casebook.model.Attempt;
import casebook.model.RunSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Executes the reruns that {@link RerunPolicy} requires for an unexpected outcome. */
final class IsolatedRerun {
  private static final int MAX_LISTED_CASES = 3;

  private final RunExecutor executor;

  IsolatedRerun(RunExecutor executor) {
    this.executor = executor;
  }

  /** Reruns each measurement in a new JVM, and returns the final measurements in the same order. */
  List<Measurement> rerunAll(List<Measurement> measurements) {
    return resolveAll(
        measurements,
        executor.execute(
            measurements.stream().map(Measurement::getRun).toList(), WorkerReuse.ALONE));
  }

  /** Resolves each measurement with the isolated attempt at the same index. */
  List<Measurement> resolveAll(List<Measurement> measurements, List<Attempt> isolatedAttempts) {
    return IntStream.range(0, measurements.size())
        .mapToObj(index -> resolveMeasurement(measurements.get(index), isolatedAttempts.get(index)))
        .toList();
  }

  private Measurement resolveMeasurement(Measurement first, Attempt isolated) {
    List<RunSpec> previousRuns = first.reportedAttempt().previousRuns();
    List<Attempt> attempts = new ArrayList<>(first.attempts());
    attempts.add(isolated);
    Stability stability =
        RerunPolicy.classifyRerun(
            first.getOutcome(),
            !previousRuns.isEmpty(),
            first.judgeAttempt(isolated),
            () -> {
              List<Attempt> repeats =
                  executor.execute(
                      Collections.nCopies(RerunPolicy.ISOLATED_REPEAT_COUNT, first.getRun()),
                      WorkerReuse.ALONE);
              attempts.addAll(repeats);
              return first.judgeAttempts(repeats);
            },
            () -> {
              Attempt replayed = replayWorker(previousRuns, first.getRun());
              attempts.add(replayed);
              return first.judgeAttempt(replayed);
            });
    return switch (stability) {
      case STABLE ->
          new Measurement(first.testCase(), first.reportedAttempt(), attempts, false, null);
      case LEAK ->
          new Measurement(
              first.testCase(), isolated, attempts, false, formatLeakNote(first, previousRuns));
      case FLAKY -> first.markFlaky(attempts);
    };
  }

  private Attempt replayWorker(List<RunSpec> previousRuns, RunSpec run) {
    return executor
        .execute(
            Stream.concat(previousRuns.stream(), Stream.of(run)).toList(), WorkerReuse.IN_ORDER)
        .get(previousRuns.size());
  }

  private static String formatLeakNote(Measurement first, List<RunSpec> previousRuns) {
    List<String> caseIds = previousRuns.stream().map(RunSpec::caseId).distinct().toList();
    int omittedCount = Math.max(0, caseIds.size() - MAX_LISTED_CASES);
    return "leak: it gives `"
        + first.getOutcome()
        + "` only after "
        + String.join(", ", caseIds.subList(omittedCount, caseIds.size()))
        + (omittedCount > 0 ? " and " + omittedCount + " earlier cases" : "")
        + " in the same worker; set `isolated: true` on the case that leaks";
  }
}
