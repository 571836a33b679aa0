package casebook.cli.option;

import casebook.commands.ExecutionOptions;
import casebook.io.InvalidInputException;
import casebook.model.ClusterConfig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options that select a cluster instead of the engine's local mode. */
public final class ClusterOptions {
  /** The options, which the help lists under their own heading. */
  static final class Group {
    @Option(
        names = "--master",
        paramLabel = "URL",
        description = "Run on this standalone Spark cluster, such as spark://host:7077.")
    @Nullable String master;

    @Option(
        names = "--scratch",
        paramLabel = "DIR",
        description =
            "With --master: a directory that the executors mount at the same path. Casebook removes"
                + " what it writes there.")
    @Nullable Path scratch;

    @Option(
        names = "--cluster-conf",
        paramLabel = "K=V",
        description = "With --master: a setting for the cluster, such as spark.executor.memory=8g.")
    Map<String, String> conf = new LinkedHashMap<>();

    @Option(
        names = "--cluster-wait",
        paramLabel = "SECONDS",
        description =
            "With --master: how long the first executor may take to respond. Default: 90.")
    int waitSeconds = 90;
  }

  @ArgGroup(validate = false, heading = "%nCluster options:%n")
  Group group = new Group();

  private final RunOptions runOptions;

  public ClusterOptions(RunOptions runOptions) {
    this.runOptions = runOptions;
  }

  /** Returns the command's run options together with its cluster. */
  public ExecutionOptions toExecutionOptions(CliEnvironment environment) {
    return runOptions.toExecutionOptions(environment, toConfig());
  }

  private @Nullable ClusterConfig toConfig() {
    if (group.master == null) {
      if (group.scratch != null || !group.conf.isEmpty()) {
        throw new InvalidInputException("--scratch and --cluster-conf go with --master URL");
      }
      return null;
    }
    return new ClusterConfig(
        group.master, group.scratch, group.conf, Duration.ofSeconds(group.waitSeconds));
  }
}
