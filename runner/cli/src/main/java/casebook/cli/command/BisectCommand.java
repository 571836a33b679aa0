package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.NoClusterOption;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.output.BisectPrinter;
import casebook.cli.output.Terminal;
import casebook.commands.bisect.BisectRequest;
import casebook.commands.bisect.BisectResult;
import casebook.commands.bisect.BisectRunner;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Find where a bug came and went on each release line, backports included.")
public final class BisectCommand extends Subcommand {
  @Mixin final CasesOption casesOption = new CasesOption();
  @Mixin final RunOptions runOptions = new RunOptions();
  @Mixin final NoClusterOption noClusterOption = new NoClusterOption();
  @Mixin final OutOption outOption = new OutOption();

  @Parameters(paramLabel = "CASE", description = "A release case's id.")
  String caseName = "";

  @Option(
      names = "--on",
      paramLabel = "RELEASE",
      split = ",",
      description = "Search only these, such as 'spark:3.*'. Default: all that the engine lists.")
  List<String> releasePatterns = new ArrayList<>();

  @Override
  ExitStatus run(CliEnvironment environment, Terminal terminal) throws IOException {
    BisectResult result =
        BisectRunner.run(
            new BisectRequest(
                casesOption.openRepository(environment),
                caseName,
                releasePatterns,
                outOption.getDirectory(environment),
                runOptions.toExecutionOptions(environment)));
    new BisectPrinter(terminal).print(result);
    terminal.printJson(result);
    return result.computeExitStatus();
  }
}
