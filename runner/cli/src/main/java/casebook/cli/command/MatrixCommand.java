package casebook.cli.command;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.NoClusterOption;
import casebook.cli.option.OpenOption;
import casebook.cli.option.OutOption;
import casebook.cli.option.RunOptions;
import casebook.cli.option.SelectionOptions;
import casebook.cli.option.ShardOption;
import casebook.cli.output.MatrixPrinter;
import casebook.cli.output.ShardPrinter;
import casebook.cli.output.Terminal;
import casebook.commands.ShardOptions;
import casebook.commands.matrix.MatrixRequest;
import casebook.commands.matrix.MatrixResult;
import casebook.commands.matrix.MatrixRunner;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.reports.Reports;
import casebook.reports.gather.RepositoryContents;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Run release cases over releases, and compare with their records. An interrupted matrix resumes.")
public final class MatrixCommand extends Subcommand {
  @Mixin final SelectionOptions selectionOptions = new SelectionOptions();
  @Mixin final RunOptions runOptions = new RunOptions();
  @Mixin final NoClusterOption noClusterOption = new NoClusterOption();
  @Mixin final ShardOption shardOption = new ShardOption();
  @Mixin final OutOption outOption = new OutOption();
  @Mixin final OpenOption openOption = new OpenOption();

  @Option(
      names = "--on",
      paramLabel = "RELEASE",
      split = ",",
      description =
          "Releases such as spark:4.1.0 or 'spark:3.5.*'. Default: all that the engine lists.")
  List<String> releasePatterns = new ArrayList<>();

  @Option(
      names = "--new",
      description = "Take the releases that were published since each case's record.")
  boolean onlyNewReleases;

  @Option(names = "--record", description = "Write the outcomes to each case's releases.tsv.")
  boolean updateRecords;

  @Option(
      names = "--reuse",
      description =
          "Judge the last matrix's observations again, and run only what has changed since.")
  boolean reuseObservations;

  @Override
  ExitStatus run(CliEnvironment environment, Terminal terminal) throws IOException {
    CaseRepository repository = selectionOptions.cases.openRepository(environment);
    CaseSelection selection = selectionOptions.select(repository, terminal);
    Path outputDirectory = outOption.getDirectory(environment);
    ShardOptions shardOptions = shardOption.toShardOptions();
    MatrixResult result =
        MatrixRunner.run(
            new MatrixRequest(
                repository,
                selection,
                !selectionOptions.ids.isEmpty(),
                releasePatterns,
                onlyNewReleases,
                updateRecords,
                reuseObservations,
                shardOptions,
                outputDirectory,
                runOptions.toExecutionOptions(environment)),
            new MatrixPrinter(terminal));
    if (shardOptions != null) {
      new ShardPrinter(terminal).print(shardOptions, outputDirectory, List.of(result.results()));
    } else {
      RepositoryContents contents = selectionOptions.cases.loadContents(repository);
      openOption.printPathAndOpen(
          Reports.write(result.results(), contents, outputDirectory), environment);
      terminal.printJson(result.results());
    }
    return result.exitStatus();
  }
}
