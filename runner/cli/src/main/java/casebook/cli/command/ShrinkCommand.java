package casebook.cli.command;

import casebook.cli.option.CasesOption;
import casebook.cli.option.CliEnvironment;
import casebook.cli.option.ClusterOptions;
import casebook.cli.option.QueryOptions;
import casebook.cli.option.RunOptions;
import casebook.cli.output.ShrinkPrinter;
import casebook.cli.output.Terminal;
import casebook.commands.shrink.ShrinkRequest;
import casebook.commands.shrink.ShrinkResult;
import casebook.commands.shrink.Shrinker;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code casebook shrink}. */
@Command(
    description =
        "Cut your tables down to the rows and columns that show a fault, and write a case of them.")
public final class ShrinkCommand extends Subcommand {
  @Mixin QueryOptions queryOptions = new QueryOptions();

  @Option(
      names = "--failing",
      required = true,
      paramLabel = "RELEASE",
      description = "The release that shows the fault, such as spark:2.1.0.")
  String failing = "";

  @Option(
      names = "--fixed",
      paramLabel = "RELEASE",
      description =
          "A release that is right. A wrong result needs it; without it, a crash gives a draft.")
  @Nullable String fixed;

  @Option(
      names = "--all",
      description = "List every row of the first table that crashes the query.")
  boolean listFailingRows;

  @Option(
      names = "--to",
      paramLabel = "DIR",
      description = "The new case's directory. With --all, leave it out to get just the list.")
  @Nullable Path caseDirectory;

  @Mixin CasesOption cases = new CasesOption();
  @Mixin RunOptions runOptions = new RunOptions();
  @Mixin ClusterOptions clusterOptions = new ClusterOptions(runOptions);

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    ShrinkRequest request =
        new ShrinkRequest(
            cliEnvironment.home(),
            cases.openRepository(cliEnvironment),
            queryOptions.toQueryInput(),
            queryOptions.isOrdered(),
            failing,
            fixed,
            listFailingRows,
            caseDirectory,
            clusterOptions.toExecutionOptions(cliEnvironment));
    ShrinkPrinter printer = new ShrinkPrinter(terminal, json);
    ShrinkResult result = Shrinker.shrink(request, printer);
    printer.print(result);
    return result.exitStatus();
  }
}
