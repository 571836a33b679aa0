package casebook.commands.trial;

import casebook.commands.ExecutionOptions;
import casebook.commands.KnownReleases;
import casebook.engine.EngineSupport;
import casebook.execute.RunExecutor;
import casebook.io.InvalidInputException;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.table.UserTable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Executes {@code try}, once or after each change of the script. */
public final class TryRunner {
  private final TryRequest request;
  private final RunExecutor executor;
  private final List<Release> releases;
  private final List<UserTable> tables;
  private final Query query;
  private final KnownCaseFinder knownCaseFinder;

  /** Receives the outcome of each iteration of {@link #watch}. */
  public interface WatchListener {
    void onResult(TryResult result);

    void onInvalidInput(InvalidInputException error);

    /** Called before the wait for the next change, with the duration of the iteration. */
    void onWaiting(Duration elapsed);
  }

  private TryRunner(
      TryRequest request,
      RunExecutor executor,
      List<Release> releases,
      List<UserTable> tables,
      Query query) {
    this.request = request;
    this.executor = executor;
    this.releases = releases;
    this.tables = tables;
    this.query = query;
    this.knownCaseFinder = new KnownCaseFinder(request.caseRepository());
  }

  /** Runs the script on each release, and compares the answers. */
  public static TryResult run(TryRequest request) throws IOException {
    return withRunner(request, runner -> runner.runTrial(false));
  }

  /** Runs the script now and after each change, until the thread is interrupted. */
  public static void watch(TryRequest request, WatchListener listener) throws IOException {
    var unused =
        withRunner(
            request,
            runner -> {
              runner.runOnEachChange(listener);
              return runner;
            });
  }

  private static <T> T withRunner(TryRequest request, Function<TryRunner, T> action)
      throws IOException {
    ExecutionOptions execution = request.execution();
    List<Release> releases =
        KnownReleases.resolveReleases(
            request.releasePatterns(),
            request.caseRepository(),
            List.of(),
            execution.host(),
            execution.offline(),
            execution.progress());
    return execution.withScratchDirectory(
        releases,
        (scratch, router) -> {
          List<UserTable> tables = request.input().stageTables(scratch, execution);
          Query query = request.input().createQuery("try", tables);
          return execution.withExecutor(
              scratch.createDirectory(),
              executor -> {
                executor.allowReading(UserTable.listFiles(tables));
                return action.apply(
                    new TryRunner(request, executor.withRouter(router), releases, tables, query));
              });
        });
  }

  private void runOnEachChange(WatchListener listener) {
    FileWatcher watcher = new FileWatcher(query.file());
    try {
      do {
        long startNanos = System.nanoTime();
        try {
          listener.onResult(runTrial(true));
        } catch (InvalidInputException e) {
          listener.onInvalidInput(e);
        }
        listener.onWaiting(Duration.ofNanos(System.nanoTime() - startNanos));
      } while (watcher.awaitChange());
    } catch (CancellationException interrupted) {
      // An interrupt is the normal end of watching.
    }
  }

  private TryResult runTrial(boolean keepWarm) {
    TrialResult trial = Trial.run(executor, query, releases, tables, request.ordered(), keepWarm);
    return new TryResult(
        trial, knownCaseFinder.findCases(trial), describeExclusions(trial), findHints(trial));
  }

  private List<String> describeExclusions(TrialResult trial) {
    if (releases.size() == 1) {
      return List.of();
    }
    // A run's script starts with one definition for each table.
    List<String> statements = trial.answers().get(0).run().side().script().statements();
    return ComparisonScope.describeExclusions(
        statements.subList(tables.size(), statements.size()),
        trial.answers().stream()
            .anyMatch(answer -> answer.observation() instanceof Observation.Thrown));
  }

  private static List<String> findHints(TrialResult trial) {
    List<String> hints = new ArrayList<>();
    for (ReleaseAnswer answer : trial.answers()) {
      if (answer.observation() instanceof Observation.Thrown error) {
        EngineSupport.of(answer.run().side().release().engine())
            .findErrorHint(error)
            .ifPresent(hints::add);
      }
    }
    return hints.stream().distinct().toList();
  }
}
