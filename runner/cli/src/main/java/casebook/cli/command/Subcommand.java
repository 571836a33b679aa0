package casebook.cli.command;

import casebook.cli.option.CliEnvironment;
import casebook.cli.output.Terminal;
import casebook.results.ExitStatus;
import java.io.IOException;
import picocli.CommandLine.Option;

/** A command, with the option that all of them have. */
public abstract class Subcommand {
  @Option(
      names = "--json",
      description = "Print one JSON document; progress goes to standard error.")
  boolean json;

  public final ExitStatus execute(CliEnvironment cliEnvironment) throws IOException {
    if (json) {
      cliEnvironment.terminal().reserveOutputForJson();
    }
    return run(cliEnvironment, cliEnvironment.terminal());
  }

  abstract ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException;
}
