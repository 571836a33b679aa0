package casebook.commands;

import casebook.engine.ClusterLauncher;
import casebook.engine.EngineSupport;
import casebook.engine.RunRouter;
import casebook.execute.RunExecutor;
import casebook.execute.WorkerLauncher;
import casebook.execute.container.ContainerLauncher;
import casebook.execute.process.ProcessLauncher;
import casebook.io.InvalidInputException;
import casebook.io.ScratchDirectory;
import casebook.model.ClusterConfig;
import casebook.model.Host;
import casebook.model.ProgressListener;
import casebook.model.Release;
import casebook.provision.Provisioner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where and how a command executes its runs.
 *
 * @param jobs the number of concurrent workers, or null for the default
 * @param container null if workers are child processes
 * @param cluster null if each engine runs in its local mode
 */
public record ExecutionOptions(
    Host host,
    @Nullable Integer jobs,
    boolean offline,
    @Nullable ContainerConfig container,
    @Nullable ClusterConfig cluster,
    ProgressListener progress) {
  /** An action that needs a provisioner. */
  public interface ProvisionerAction<T> {
    T run(Provisioner provisioner) throws IOException;
  }

  /** An action on users' tables, whose runs must go through {@code router}. */
  public interface ScratchAction<T> {
    T run(ScratchDirectory scratch, RunRouter router) throws IOException;
  }

  public ExecutionOptions {
    if (jobs != null && jobs < 1) {
      throw new InvalidInputException("--jobs must be at least 1, not " + jobs);
    }
    if (container != null && cluster != null) {
      throw new InvalidInputException("a container has no network, so it cannot reach --master");
    }
  }

  /** Returns options for child processes in local mode, with the default job count. */
  public static ExecutionOptions ofEmbedded(Host host, boolean offline, ProgressListener progress) {
    return new ExecutionOptions(host, null, offline, null, null, progress);
  }

  /** Rejects containers for a command whose workers need access that a container denies. */
  public void requireEmbedded(String command, String reason) {
    if (container != null) {
      throw new InvalidInputException("`" + command + "` cannot run in containers: " + reason);
    }
  }

  /** Rejects a cluster for {@code operation}, which needs more than one release. */
  public void requireNoCluster(String operation) {
    if (cluster != null) {
      throw new InvalidInputException(ClusterConfig.formatMultipleReleasesError(operation));
    }
  }

  /** Returns {@code release}, unless a cluster is configured and its engine cannot use one. */
  public Release requireClusterSupport(Release release) {
    if (cluster != null) {
      ClusterLauncher unused = getClusterLauncher(release);
    }
    return release;
  }

  /** Rejects a shared scratch directory inside a table, whose readers would read its files. */
  public void requireScratchOutside(String tableName, Path tablePath) throws IOException {
    if (cluster != null
        && cluster.requireScratchDirectory().toRealPath().startsWith(tablePath.toRealPath())) {
      throw new InvalidInputException(
          cluster.scratchDirectory() + ": --scratch lies inside the table `" + tableName + "`");
    }
  }

  /** Runs {@code action} with a provisioner, and closes the provisioner. */
  public <T> T withProvisioner(ProvisionerAction<T> action) throws IOException {
    progress.onExecutionStarted();
    try (Provisioner provisioner = new Provisioner(host, offline, progress)) {
      return action.run(provisioner);
    } finally {
      progress.onExecutionFinished();
    }
  }

  /** Creates a launcher. Testcontainers is loaded only if containers are configured. */
  private WorkerLauncher createLauncher() {
    return container == null ? new ProcessLauncher() : createContainerLauncher(container);
  }

  /** Connects to the container engine. */
  public ContainerLauncher createContainerLauncher(ContainerConfig config) {
    return new ContainerLauncher(
        host, config.image(), config.memoryGigabytes(), offline, progress::onMessage);
  }

  /** Runs {@code action} with an executor that logs under {@code outputDirectory}. */
  public <T> T withExecutor(Path outputDirectory, Function<RunExecutor, T> action)
      throws IOException {
    return withExecutor(createLauncher(), outputDirectory, action);
  }

  /** Runs {@code action} with an executor on {@code launcher}, and stops its workers. */
  public <T> T withExecutor(
      WorkerLauncher launcher, Path outputDirectory, Function<RunExecutor, T> action)
      throws IOException {
    Path logDirectory = createLogDirectory(outputDirectory);
    return withProvisioner(
        provisioner -> {
          try (RunExecutor executor =
              new RunExecutor(provisioner, launcher, getJobCount(), logDirectory, progress)) {
            return action.apply(executor);
          }
        });
  }

  /**
   * Runs {@code action} with an executor that sends cases to the cluster, if one is configured.
   *
   * @param releases the releases of all the runs that {@code action} executes
   */
  public <T> T withCaseExecutor(
      List<Release> releases, Path outputDirectory, Function<RunExecutor, T> action)
      throws IOException {
    if (cluster == null || releases.isEmpty()) {
      return withExecutor(outputDirectory, action);
    }
    return withCluster(
        cluster,
        releases,
        ClusterLauncher.Workload.CASES,
        (scratch, router) ->
            withExecutor(outputDirectory, executor -> action.apply(executor.withRouter(router))));
  }

  /** Runs {@code action} in a scratch directory, which a configured cluster shares. */
  public <T> T withScratchDirectory(List<Release> releases, ScratchAction<T> action)
      throws IOException {
    if (cluster == null || releases.isEmpty()) {
      return ScratchDirectory.use(scratch -> action.run(scratch, RunRouter.LOCAL));
    }
    releases.forEach(this::requireClusterSupport);
    if (releases.size() > 1) {
      requireNoCluster("a comparison");
    }
    return withCluster(cluster, releases, ClusterLauncher.Workload.TABLES, action);
  }

  /** Returns the URL of the cluster's master, if a cluster is configured. */
  public Optional<String> findMasterUrl() {
    return Optional.ofNullable(cluster).map(ClusterConfig::masterUrl);
  }

  /** Creates the directory for the engines' output. */
  public static Path createLogDirectory(Path outputDirectory) {
    try {
      return Files.createDirectories(outputDirectory.resolve("logs"));
    } catch (IOException e) {
      throw new InvalidInputException(
          "cannot write to %s (%s); choose another directory with --out"
              .formatted(outputDirectory, e));
    }
  }

  private int getJobCount() {
    if (jobs != null) {
      return jobs;
    }
    // Each worker is one application on the cluster, and a second may find no free core.
    return cluster == null ? RunExecutor.getDefaultJobCount() : 1;
  }

  private <T> T withCluster(
      ClusterConfig config,
      List<Release> releases,
      ClusterLauncher.Workload workload,
      ScratchAction<T> action)
      throws IOException {
    releases.forEach(this::requireClusterSupport);
    ClusterLauncher launcher = getClusterLauncher(releases.get(0));
    return ScratchDirectory.useUnder(
        config.requireScratchDirectory(),
        scratch ->
            action.run(scratch, launcher.connect(config, scratch.createDirectory(), workload)));
  }

  private static ClusterLauncher getClusterLauncher(Release release) {
    return EngineSupport.of(release.engine())
        .getClusterLauncher()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    release + " cannot run on a cluster; leave out --master"));
  }
}
