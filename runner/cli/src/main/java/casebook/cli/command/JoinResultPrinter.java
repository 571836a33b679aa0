package casebook.cli.command;

import static java.util.stream.Collectors.joining;

import casebook.cli.option.CliEnvironment;
import casebook.cli.option.OpenOption;
import casebook.cli.output.Terminal;
import casebook.cli.output.Terminal.Style;
import casebook.cli.output.VerdictPrinter;
import casebook.commands.report.JoinResult;
import casebook.model.Shard;
import casebook.reports.Reports;
import casebook.results.ExitStatus;
import casebook.results.JoinedShards;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Prints a joined job with a one-line conclusion, and passes it to {@link Reports}. */
final class JoinResultPrinter {
  private JoinResultPrinter() {}

  /** With {@code --json}, prints the results of the last command. */
  static void print(
      JoinResult result, Path outputDirectory, OpenOption openOption, CliEnvironment environment)
      throws IOException {
    Terminal terminal = environment.terminal();
    List<JoinedShards> jobs = result.jobs();
    String conclusion = formatConclusion(result.getExitStatus());
    String missingShards = formatMissingShards(result);
    String markdown = ("**" + conclusion + "** " + missingShards).strip();
    if (jobs.isEmpty()) {
      Reports.writeConclusion(markdown, outputDirectory);
    } else {
      jobs.stream()
          .map(JoinedShards::results)
          .filter(results -> !results.isMatrix())
          .forEach(new VerdictPrinter(terminal)::printSummary);
      openOption.printPathAndOpen(Reports.writeJobs(jobs, markdown, outputDirectory), environment);
      terminal.printJson(jobs.get(jobs.size() - 1).results());
    }
    Style style = result.getExitStatus() == ExitStatus.OK ? Style.GOOD : Style.BAD;
    terminal.printLine((terminal.applyStyle(style, conclusion) + " " + missingShards).strip());
  }

  private static String formatConclusion(ExitStatus status) {
    return switch (status) {
      case OK -> "All as claimed.";
      case DISAGREED -> "Changed outcome: a case or a record disagreed.";
      case INVALID -> "Invalid case: it was refused, and did not run.";
      case COULD_NOT_RUN -> "Outage: something could not run, and nothing that ran disagreed.";
    };
  }

  private static String formatMissingShards(JoinResult result) {
    if (result.jobs().isEmpty()) {
      return "All shards are missing.";
    }
    return result.getMissingShards().isEmpty()
        ? ""
        : result.getMissingShards().stream()
            .map(Shard::toString)
            .collect(joining(", ", "No results from shard ", "."));
  }
}
