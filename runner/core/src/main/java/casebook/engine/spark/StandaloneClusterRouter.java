package casebook.engine.spark;

import casebook.engine.ClusterLauncher.Workload;
import casebook.engine.RunRouter;
import casebook.model.Attempt;
import casebook.model.Cause;
import casebook.model.ClusterConfig;
import casebook.model.FailureKind;
import casebook.model.JvmOptions;
import casebook.model.Observation;
import casebook.model.Release;
import casebook.model.RunSpec;
import casebook.model.Side;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Makes each worker a driver of a cluster. The other end is {@code SparkCluster} in the Spark
 * driver. A cluster that is incompatible, or loses an executor, gives runs that could not run:
 * never a symptom or a right answer.
 */
final class StandaloneClusterRouter implements RunRouter {
  private static final String EXECUTOR_FLAGS = "spark.executor.extraJavaOptions";
  // Spark reports these conditions only in the text of a SparkException or IllegalStateException.
  private static final Pattern OUTAGE =
      Pattern.compile(
          "ExecutorLostFailure|Master removed our application|SparkContext was shut down"
              + "|stopped SparkContext|SparkContext has been shutdown");

  private final MasterUrl master;
  private final Path scratchDirectory;
  private final Workload workload;
  private final Duration startupTimeout;
  private final Map<String, String> defaults = new TreeMap<>();
  private final Map<Release, Observation> failuresByRelease = new ConcurrentHashMap<>();

  StandaloneClusterRouter(ClusterConfig config, Path scratchDirectory, Workload workload) {
    this.master = new MasterUrl(config.masterUrl());
    this.scratchDirectory = scratchDirectory;
    this.workload = workload;
    this.startupTimeout = config.startupTimeout();
    String address = master.findLocalAddress();
    defaults.put("spark.driver.host", address);
    defaults.put("spark.driver.bindAddress", address);
    defaults.put("spark.task.maxFailures", "1"); // A retry could hide a fault.
    if (workload == Workload.CASES) {
      defaults.put("spark.default.parallelism", "2");
      defaults.put("spark.cores.max", "2");
    }
    defaults.putAll(config.settings());
  }

  @Override
  public Optional<Observation> findUnsupportedReason(RunSpec run) {
    return (workload == Workload.CASES
            ? LocalRequirements.findRequirement(run.side())
            : Optional.<String>empty())
        .<Observation>map(
            requirement ->
                new Observation.Unsupported("unsupported on a cluster, as it " + requirement))
        .or(() -> Optional.ofNullable(failuresByRelease.get(run.side().release())));
  }

  @Override
  public RunSpec route(RunSpec run) {
    Side side = run.side().withDefaultConf(defaults);
    JvmOptions jvm = side.jvm();
    Map<String, String> conf = new TreeMap<>(side.conf());
    conf.put("spark.master", master.url());
    conf.put("casebook.cluster.scratch", scratchDirectory.toString());
    conf.put("casebook.cluster.wait", String.valueOf(startupTimeout.toSeconds()));
    conf.put("casebook.cluster.classes", String.valueOf(side.script().isJava()));
    List<String> workerFlags = jvm.with(List.of(), false, startupTimeout).toCommandLine();
    conf.merge(
        EXECUTOR_FLAGS,
        String.join(" ", workerFlags) + " -XX:-OmitStackTraceInFastThrow",
        (userFlags, requiredFlags) ->
            userFlags.endsWith(requiredFlags) ? userFlags : userFlags + " " + requiredFlags);
    return run.withSide(
        side.withConf(conf)
            .withJvm(jvm.with(jvm.flags(), jvm.isolated(), jvm.timeout().plus(startupTimeout))));
  }

  @Override
  public Attempt translateAttempt(RunSpec run, Attempt routedAttempt) {
    Observation observation = routedAttempt.observation();
    if (observation instanceof Observation.Thrown thrown) {
      observation =
          thrown.causes().stream()
              .map(Cause::message)
              .flatMap(String::lines)
              .filter(OUTAGE.asPredicate())
              .findFirst()
              .<Observation>map(
                  line ->
                      new Observation.NotRun(
                          FailureKind.CLUSTER_OUTAGE, "the cluster failed: " + line))
              .orElse(thrown);
    } else if (observation.isFailure(FailureKind.CLUSTER_UNUSABLE)) {
      // Every other run of the release would fail the same way, after the same timeout.
      failuresByRelease.put(run.side().release(), observation);
    }
    return new Attempt(
        run,
        observation,
        routedAttempt.duration(),
        routedAttempt.jdk(),
        routedAttempt.log(),
        routedAttempt.previousRuns());
  }
}
