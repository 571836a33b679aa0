package casebook.cli.command;

import static java.util.stream.Collectors.joining;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.OpenOption;
import casebook.cli.option.OutOption;
import casebook.cli.output.Terminal;
import casebook.cli.output.VerdictPrinter;
import casebook.commands.report.JoinRequest;
import casebook.commands.report.JoinResult;
import casebook.commands.report.ReportRunner;
import casebook.io.InvalidInputException;
import casebook.reports.Reports;
import casebook.results.ExitStatus;
import casebook.results.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write the HTML report, Markdown summary and JUnit XML again from stored results, or join shards.")
public final class ReportCommand extends Subcommand {
  @Mixin final OutOption outOption = new OutOption();
  @Mixin final OpenOption openOption = new OpenOption();

  @Parameters(
      paramLabel = "DIR",
      description = "Directories with the results of shards, to be joined into --out.")
  List<Path> shardDirectories = new ArrayList<>();

  @Option(
      names = "--job-id",
      paramLabel = "ID",
      description = "Refuse any shard that was not run with this --job-id.")
  @Nullable String jobId;

  @Override
  ExitStatus run(CliEnvironment environment, Terminal terminal) throws IOException {
    if (!shardDirectories.isEmpty()) {
      return joinShards(environment, terminal);
    }
    if (jobId != null) {
      throw new InvalidInputException("--job-id requires the directories of shards to join");
    }
    // The results are only read here, and Reports checks the files that it replaces.
    Path outputDirectory = outOption.resolveDirectory(environment);
    Results results = ReportRunner.readResults(outputDirectory);
    openOption.printPathAndOpen(Reports.write(results, outputDirectory), environment);
    terminal.printJson(results);
    return results.computeExitStatus();
  }

  private ExitStatus joinShards(CliEnvironment environment, Terminal terminal) throws IOException {
    Path outputDirectory = outOption.getDirectory(environment);
    JoinResult result =
        ReportRunner.joinShards(new JoinRequest(shardDirectories, jobId, outputDirectory));
    if (result.jobs().isEmpty()) {
      terminal.printError(
          "no shard's results are in "
              + shardDirectories.stream().map(Path::toString).collect(joining(", "))
              + "; for a run without --shard, use `casebook report --out DIR`");
    }
    result.jobs().forEach(job -> new VerdictPrinter(terminal).printUnconfirmed(job.results()));
    JoinResultPrinter.print(result, outputDirectory, openOption, environment);
    return result.getExitStatus();
  }
}
