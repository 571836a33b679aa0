package casebook.model;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a run.
 *
 * @param jdk the worker's major version, or null if none started
 * @param log the file with the engine's output during the run
 * @param previousRuns the runs that its worker had executed before, in order
 */
public record Attempt(
    RunSpec run,
    Observation observation,
    Duration duration,
    @Nullable Integer jdk,
    @Nullable Path log,
    List<RunSpec> previousRuns) {
  public static Attempt notStarted(RunSpec run, Observation observation) {
    return new Attempt(run, observation, Duration.ZERO, null, null, List.of());
  }
}
