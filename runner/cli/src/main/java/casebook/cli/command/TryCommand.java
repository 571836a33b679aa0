package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.ClusterOptions;
import casebook.cli.option.QueryOptions;
import casebook.cli.option.RunOptions;
import casebook.cli.output.Terminal;
import casebook.cli.output.TrialPrinter;
import casebook.commands.trial.TryRequest;
import casebook.commands.trial.TryResult;
import casebook.commands.trial.TryRunner;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code casebook try}. */
@Command(
    description = "Run your own script on several releases, and show where their answers differ.")
public final class TryCommand extends Subcommand {
  @Mixin QueryOptions queryOptions = new QueryOptions();

  @Option(
      names = "--on",
      required = true,
      split = ",",
      paramLabel = "RELEASE",
      description = "Releases, such as spark:3.3.0,spark:4.3.0 or 'spark:3.5.*'.")
  List<String> releasePatterns = List.of();

  @Option(
      names = "--watch",
      description = "Keep the workers warm, and run again whenever the script is saved.")
  boolean watch;

  @Mixin CasesOption cases = new CasesOption();
  @Mixin RunOptions runOptions = new RunOptions();
  @Mixin ClusterOptions cluster = new ClusterOptions(runOptions);

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    TryRequest request =
        new TryRequest(
            queryOptions.toQueryInput(),
            releasePatterns,
            queryOptions.isOrdered(),
            cases.openRepository(cliEnvironment),
            cluster.toExecutionOptions(cliEnvironment));
    TrialPrinter printer = new TrialPrinter(terminal, request);
    if (watch) {
      TryRunner.watch(request, printer);
      return ExitStatus.OK;
    }
    TryResult result = TryRunner.run(request);
    printer.onResult(result);
    return result.trial().getExitStatus();
  }
}
