package casebook.cli.option;

import casebook.commands.OutputDirectories;
import casebook.reports.OutputFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that selects the output directory. */
public final class OutOption {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "The directory for results, reports and logs. Default: reports/site in a checkout, else ./casebook-report.")
  @Nullable Path directory;

  /** Returns the output directory, or throws if a command would replace a user's file in it. */
  public Path getDirectory(CliEnvironment cliEnvironment) {
    Path directory = resolveDirectory(cliEnvironment);
    OutputFile.checkDirectory(directory);
    return directory;
  }

  public Path resolveDirectory(CliEnvironment cliEnvironment) {
    return OutputDirectories.resolveDirectory(cliEnvironment.home(), directory);
  }
}
