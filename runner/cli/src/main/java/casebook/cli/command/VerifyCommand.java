package casebook.cli.command;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.ClusterOptions;
import casebook.cli.option.OpenOption;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.option.SelectionOptions;
import casebook.cli.option.ShardOption;
import casebook.cli.output.ShardPrinter;
import casebook.cli.output.Terminal;
import casebook.cli.output.VerdictPrinter;
import casebook.commands.ShardOptions;
import casebook.commands.verify.VerifyRequest;
import casebook.commands.verify.VerifyResult;
import casebook.commands.verify.VerifyRunner;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.reports.Reports;
import casebook.reports.gather.RepositoryContents;
import casebook.results.ExitStatus;
import casebook.results.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run each case's sides, and confirm its symptom and its fix.")
public final class VerifyCommand extends Subcommand {
  @Mixin final SelectionOptions selectionOptions = new SelectionOptions();
  @Mixin final RunOptions runOptions = new RunOptions();
  @Mixin final ClusterOptions clusterOptions = new ClusterOptions(runOptions);
  @Mixin final ShardOption shardOption = new ShardOption();
  @Mixin final OutOption outOption = new OutOption();
  @Mixin final OpenOption openOption = new OpenOption();

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Execute every run N times; a case whose outcomes vary is flaky.")
  int repeatCount = 1;

  @Option(
      names = "--on",
      paramLabel = "RELEASE",
      description = "With --master: the cluster's release, if it is not the one that a case names.")
  @Nullable String clusterRelease;

  @Override
  ExitStatus run(CliEnvironment environment, Terminal terminal) throws IOException {
    CaseRepository repository = selectionOptions.cases.openRepository(environment);
    CaseSelection selection = selectionOptions.select(repository, terminal);
    Path outputDirectory = outOption.getDirectory(environment);
    ShardOptions shardOptions = shardOption.toShardOptions();
    VerdictPrinter printer = new VerdictPrinter(terminal);
    VerifyResult result =
        VerifyRunner.run(
            new VerifyRequest(
                () -> selectionOptions.cases.openRepository(environment),
                selection,
                !selectionOptions.ids.isEmpty(),
                repeatCount,
                clusterRelease,
                shardOptions,
                outputDirectory,
                clusterOptions.toExecutionOptions(environment)),
            printer::print);
    Results results = result.results();
    if (shardOptions != null) {
      new ShardPrinter(terminal).print(shardOptions, outputDirectory, List.of(results));
    } else {
      printer.printSummary(results);
      RepositoryContents contents =
          selectionOptions.cases.loadContents(result.unselectedCases().withCasesOf(results));
      openOption.printPathAndOpen(Reports.write(results, contents, outputDirectory), environment);
      terminal.printJson(results);
    }
    return results.computeExitStatus();
  }
}
