package casebook.cli.command;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.SelectionOptions;
import casebook.cli.option.ShardOption;
import casebook.cli.output.Terminal;
import casebook.cli.output.TerminalProgress;
import casebook.commands.ExecutionOptions;
import casebook.commands.fetch.FetchRequest;
import casebook.commands.fetch.FetchResult;
import casebook.commands.fetch.Fetcher;
import casebook.load.CaseRepository;
import casebook.model.CaseSelection;
import casebook.results.ExitStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Download the jars and JDKs that cases need, so that they run with --offline. It checks every byte of a locked jar, and replaces one that differs.")
public final class FetchCommand extends Subcommand {
  @Mixin final SelectionOptions selectionOptions = new SelectionOptions();
  @Mixin final ShardOption shardOption = new ShardOption();

  @Option(
      names = "--on",
      paramLabel = "RELEASE",
      split = ",",
      description = "Fetch for these releases, such as 'spark:3.5.*', instead of the cases' own.")
  List<String> releasePatterns = new ArrayList<>();

  @Option(
      names = "--lock",
      description =
          "Add to fixtures/locks the SHA-256 of every jar that the cases, their records and their engines' releases need.")
  boolean lock;

  @Override
  ExitStatus run(CliEnvironment cliEnvironment, Terminal terminal) throws IOException {
    CaseRepository caseRepository = selectionOptions.cases.openRepository(cliEnvironment);
    CaseSelection selection = selectionOptions.select(caseRepository, terminal);
    FetchResult result =
        Fetcher.fetch(
            new FetchRequest(
                caseRepository,
                selection.cases(),
                releasePatterns,
                shardOption.getShard().orElse(null),
                lock,
                cliEnvironment.home(),
                ExecutionOptions.ofEmbedded(
                    cliEnvironment.host(), false, new TerminalProgress(terminal))));
    printResult(result, terminal);
    return result.computeExitStatus().and(ExitStatus.ofInvalid(selection.invalid()));
  }

  private void printResult(FetchResult result, Terminal terminal) {
    if (result.cacheLimitError() != null) {
      terminal.printError(result.cacheLimitError());
      return;
    }
    List<FetchResult.FetchedClassPath> failures = result.listFailures();
    failures.forEach(failure -> terminal.printError(failure.release() + ": " + failure.error()));
    terminal.printLine(
        Terminal.formatCount(result.requiredCount() - failures.size(), "set")
            + (lock
                ? " of jars locked, "
                    + (result.classPaths().size() - failures.size())
                    + " of them now"
                : " of jars ready")
            + (failures.isEmpty() ? "" : "; " + failures.size() + " not"));
    terminal.printJson(Map.of("fetched", result.classPaths()));
  }
}
