package casebook.cli.command;

import static java.util.Objects.requireNonNull;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.OpenOption;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.option.SelectionOptions;
import casebook.cli.option.ShardOption;
import casebook.cli.output.MatrixPrinter;
import casebook.cli.output.ShardPrinter;
import casebook.cli.output.Terminal;
import casebook.cli.output.VerdictPrinter;
import casebook.commands.ShardOptions;
import casebook.commands.nightly.NightlyRequest;
import casebook.commands.nightly.NightlyResult;
import casebook.commands.nightly.NightlyRunner;
import casebook.commands.report.JoinResult;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "Verify the cases, measure the releases published since their records, and add to the history and the report.")
public final class NightlyCommand extends Subcommand {
  @Mixin final SelectionOptions selectionOptions = new SelectionOptions();
  @Mixin final RunOptions runOptions = new RunOptions();
  @Mixin final ShardOption shardOption = new ShardOption();
  @Mixin final OutOption outOption = new OutOption();
  @Mixin final OpenOption openOption = new OpenOption();

  @Override
  ExitStatus run(CliEnvironment environment, Terminal terminal) throws IOException {
    CaseRepository repository = selectionOptions.cases.openRepository(environment);
    CaseSelection selection = selectionOptions.select(repository, terminal);
    Path outputDirectory = outOption.getDirectory(environment);
    ShardOptions shardOptions = shardOption.toShardOptions();
    NightlyResult result =
        NightlyRunner.run(
            new NightlyRequest(
                repository,
                selection,
                shardOptions,
                outputDirectory,
                runOptions.toExecutionOptions(environment)),
            new VerdictPrinter(terminal)::print,
            new MatrixPrinter(terminal));
    JoinResult joined = result.joined();
    if (joined == null) {
      new ShardPrinter(terminal)
          .print(requireNonNull(shardOptions), outputDirectory, result.shardResults());
    } else {
      JoinResultPrinter.print(joined, outputDirectory, openOption, environment);
    }
    return result.computeExitStatus();
  }
}
