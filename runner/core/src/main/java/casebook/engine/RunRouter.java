package casebook.engine;

import casebook.model.Attempt;
import casebook.model.Observation;
import casebook.model.RunSpec;
import java.util.Optional;

/** Sends runs to where the engine executes them. Implementations must be thread-safe. */
public interface RunRouter {
  /** Executes each run in the worker's own JVM. */
  RunRouter LOCAL = new RunRouter() {};

  /** Returns the observation to report without starting {@code run}, if it cannot be routed. */
  default Optional<Observation> findUnsupportedReason(RunSpec run) {
    return Optional.empty();
  }

  /** Returns {@code run} with the settings that route it. Its worker kind must not change. */
  default RunSpec route(RunSpec run) {
    return run;
  }

  /** Converts the attempt of a routed run into an attempt of the original {@code run}. */
  default Attempt translateAttempt(RunSpec run, Attempt routedAttempt) {
    return routedAttempt;
  }
}
