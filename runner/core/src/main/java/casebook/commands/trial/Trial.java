package casebook.commands.trial;

import casebook.execute.RunExecutor;
import casebook.execute.WorkerReuse;
import casebook.io.InvalidInputException;
import casebook.io.SecretMasker;
import casebook.judge.Judge;
import casebook.model.Attempt;
import casebook.model.Claim;
import casebook.model.FailureKind;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.SecretCollector;
import casebook.results.RunResult;
import casebook.table.UserTable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a user's script on several releases. */
public final class Trial {
  private static final Claim NO_CLAIM = new Claim(List.of(), List.of(), false, null);
  // Each idle worker keeps its heap.
  private static final int MAX_WARM_WORKERS = 4;
  // A random bit looks like a stable difference in 1 of 8 trials with 2 runs a side, and in 1 of
  // 2,048 with 6.
  private static final int MAX_RERUNS = 5;
  private static final Duration RERUN_TIMEOUT = Duration.ofSeconds(5);

  private Trial() {}

  /**
   * Runs {@code query} on each release and compares the answers. A release that cannot read a table
   * has the outcome {@code could-not-run}.
   *
   * @param keepWarm whether to keep every worker alive for a later call
   * @throws InvalidInputException if no release can read a table
   */
  public static TrialResult run(
      RunExecutor executor,
      Query query,
      List<Release> releases,
      List<UserTable> tables,
      boolean ordered,
      boolean keepWarm) {
    AnswerGrouper grouper =
        new AnswerGrouper(
            runOnce(executor, query, releases, tables, getWorkerReuse(releases.size(), keepWarm)),
            ordered);
    // Reruns start after all first runs, so a clock that advanced between two releases has advanced
    // between a release's runs too.
    Instant deadline = Instant.now().plus(RERUN_TIMEOUT);
    for (int rerunCount = 0; rerunCount < MAX_RERUNS; rerunCount++) {
      List<RunSpec> differing = grouper.findDifferingRuns();
      if (differing.isEmpty()) {
        break;
      }
      executor
          .execute(differing, getWorkerReuse(differing.size(), keepWarm))
          .forEach(attempt -> grouper.addRerun(attempt.run(), attempt.observation()));
      if (Instant.now().isAfter(deadline)) {
        break;
      }
    }
    return grouper.createResult();
  }

  private static WorkerReuse getWorkerReuse(int workerCount, boolean keepWarm) {
    return keepWarm || workerCount <= MAX_WARM_WORKERS
        ? WorkerReuse.KEPT_WARM
        : WorkerReuse.IN_ORDER;
  }

  private static List<ReleaseAnswer> runOnce(
      RunExecutor executor,
      Query query,
      List<Release> releases,
      List<UserTable> tables,
      WorkerReuse workerReuse) {
    List<RunSpec> runs =
        releases.stream()
            .map(
                release ->
                    query.createRun(
                        release, tables, query.readScript(release.engine()).statements()))
            .toList();
    // After a failure in set-up, a probe run for each table detects an unreadable one.
    List<Attempt> attempts =
        executor.executeAndFollow(
            runs,
            workerReuse,
            attempt ->
                runs.contains(attempt.run())
                        && attempt.observation() instanceof Observation.Thrown thrown
                        && thrown.inSetUp()
                    ? tables.stream().map(table -> createProbeRun(query, attempt, table)).toList()
                    : List.of());
    List<ReleaseAnswer> answers = new ArrayList<>();
    List<String> readFailures = new ArrayList<>();
    for (Attempt attempt : attempts.subList(0, runs.size())) {
      Optional<String> readFailure =
          tables.stream()
              .flatMap(
                  table -> findReadFailures(table, createProbeRun(query, attempt, table), attempts))
              .findFirst();
      readFailure.ifPresent(readFailures::add);
      Observation observation =
          readFailure
              .<Observation>map(
                  reason -> new Observation.NotRun(FailureKind.UNREADABLE_TABLE, reason))
              .orElseGet(
                  () ->
                      ComparisonScope.removeAssignmentResult(
                          attempt.run().side().script().statements(), attempt.observation()));
      SecretMasker masker =
          SecretCollector.createMasker(attempt.run().side()).withSettings(query.variables());
      answers.add(
          new ReleaseAnswer(
              attempt.run(),
              observation,
              createRunResult(attempt, observation.mapText(masker::mask), NO_CLAIM),
              masker));
    }
    if (readFailures.size() == runs.size()) {
      throw new InvalidInputException(
          SecretMasker.ofSettings(query.conf()).mask(readFailures.get(0)));
    }
    return answers;
  }

  /**
   * Judges an observation. The result names no log, as logs are deleted with the scratch directory.
   */
  public static RunResult createRunResult(Attempt attempt, Observation observation, Claim claim) {
    return RunResult.of(
        new Attempt(attempt.run(), observation, attempt.duration(), attempt.jdk(), null, List.of()),
        Judge.judgeOutcome(claim, attempt.run().side().release().version(), observation));
  }

  private static RunSpec createProbeRun(Query query, Attempt attempt, UserTable table) {
    return query.createRun(attempt.run().side().release(), List.of(table), List.of());
  }

  private static Stream<String> findReadFailures(
      UserTable table, RunSpec probeRun, List<Attempt> attempts) {
    return attempts.stream()
        .filter(attempt -> attempt.run().equals(probeRun))
        .flatMap(
            attempt ->
                attempt.observation() instanceof Observation.Thrown thrown
                    ? Stream.of(Query.describeReadFailure(table, thrown))
                    : Stream.empty());
  }
}
