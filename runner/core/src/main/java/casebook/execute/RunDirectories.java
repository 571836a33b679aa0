package casebook.execute;

import casebook.model.Attempt;
import casebook.model.Observation;
import casebook.model.RunSpec;
import casebook.model.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives each run its scratch directory. A {@code prepare} runs once. Its files may name their own
 * path, so the runs that read them run one at a time in the same directory, each with a fresh copy.
 */
final class RunDirectories {
  private final WorkerPool workers;
  private final Map<RunSpec, PrepareOutput> prepareOutputs = new ConcurrentHashMap<>();
  private final Map<RunSpec, Attempt> prepareAttempts = new ConcurrentHashMap<>();

  private record PrepareOutput(RunDirectory directory, Path outputDirectory) {}

  RunDirectories(WorkerPool workers) {
    this.workers = workers;
  }

  List<RunSpec> listPendingPrepares(List<RunSpec> runs) {
    return runs.stream()
        .flatMap(run -> run.findPrepareRun().stream())
        .distinct()
        .filter(run -> !prepareAttempts.containsKey(run))
        .toList();
  }

  void recordPrepare(Attempt attempt) {
    prepareAttempts.put(attempt.run(), attempt);
  }

  /**
   * Returns the attempt to report if its {@code prepare} failed: never a symptom or a right answer.
   */
  Optional<Attempt> findFailedPrepare(RunSpec run) {
    return run.findPrepareRun()
        .map(prepareAttempts::get)
        .filter(prepare -> !(prepare.observation() instanceof Observation.Rows))
        .map(
            prepare -> {
              Observation observation =
                  prepare.observation() instanceof Observation.Thrown thrown
                      ? new Observation.Thrown(true, thrown.causes())
                      : prepare.observation().mapText(reason -> "prepare: " + reason);
              return new Attempt(run, observation, Duration.ZERO, null, prepare.log(), List.of());
            });
  }

  Attempt execute(WarmWorker worker, RunSpec run, Path log) throws IOException {
    PrepareOutput prepareOutput = run.findPrepareRun().map(prepareOutputs::get).orElse(null);
    RunDirectory directory =
        prepareOutput != null
            ? prepareOutput.directory()
            : new RunDirectory(workers.createDirectory("run"));
    synchronized (directory) {
      directory.create(run.side(), prepareOutput == null ? null : prepareOutput.outputDirectory());
      Attempt attempt = worker.execute(run, directory, log);
      if (!worker.isReusable()) {
        worker.kill(); // It may still be writing to the directory.
      }
      if (run.side().role() == Side.Role.PREPARE) {
        prepareOutputs.put(
            run,
            new PrepareOutput(
                directory,
                Files.move(
                    directory.getTmpDirectory(),
                    workers.createDirectory("prepared").resolve("tmp"))));
      }
      directory.deleteQuietly();
      return attempt;
    }
  }
}
