package casebook.cli.option;

import casebook.cli.output.TerminalProgress;
import casebook.commands.ExecutionOptions;
import casebook.model.ClusterConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options that configure how a command executes its runs. */
public final class RunOptions {
  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Concurrent workers. Default: one for each core, as far as memory allows.")
  @Nullable Integer jobs;

  @Option(
      names = "--offline",
      description = "Download nothing; a run whose jars or JDK are missing could not run.")
  boolean offline;

  @ArgGroup(validate = false, heading = "%nContainer options:%n")
  ContainerOptions containerOptions = new ContainerOptions();

  /** Returns the options of a command that takes no cluster. */
  public ExecutionOptions toExecutionOptions(CliEnvironment environment) {
    return toExecutionOptions(environment, null);
  }

  ExecutionOptions toExecutionOptions(CliEnvironment environment, @Nullable ClusterConfig cluster) {
    return new ExecutionOptions(
        environment.host(),
        jobs,
        offline,
        containerOptions.toConfig(),
        cluster,
        new TerminalProgress(environment.terminal()));
  }
}
