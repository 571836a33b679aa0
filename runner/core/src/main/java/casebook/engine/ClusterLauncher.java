package casebook.engine;

import casebook.model.ClusterConfig;
import java.nio.file.Path;

/** Runs an engine's workers as clients of a cluster. */
public interface ClusterLauncher {
  /** What the runs execute. */
  enum Workload {
    /** Cases, which are tiny and written for two cores. */
    CASES,
    /** A user's script, on tables that the executors can read. */
    TABLES
  }

  /**
   * Checks that the cluster is reachable, and returns the router that sends runs to it.
   *
   * @param scratchDirectory an empty directory that the executors mount at the same path
   * @throws casebook.io.InvalidInputException if the master URL is malformed
   * @throws java.io.UncheckedIOException if the master is unreachable
   */
  RunRouter connect(ClusterConfig config, Path scratchDirectory, Workload workload);
}
