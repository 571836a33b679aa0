package casebook.cli.output;

import casebook.commands.ShardOptions;
import casebook.results.Results;
import casebook.results.RunResult;
import java.nio.file.Path;
import java.util.List;

/** Prints what one shard executed, and where its results are. */
public final class ShardPrinter {
  private final Terminal terminal;

  public ShardPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Prints a line for each of {@code shardResults} or, with {@code --json}, the last one. */
  public void print(ShardOptions options, Path outputDirectory, List<Results> shardResults) {
    terminal.printLine("");
    for (Results results : shardResults) {
      long releaseCount = results.runs().stream().map(RunResult::formatRelease).distinct().count();
      terminal.printLine(
          "Shard %s of %s: %s on %s in %s, stored in %s"
              .formatted(
                  options.shard(),
                  results.command(),
                  Terminal.formatCount(results.runs().size(), "run"),
                  Terminal.formatCount(releaseCount, "release"),
                  Terminal.formatSeconds(results.millis()),
                  options.getResultsFile(outputDirectory, results.command())));
    }
    terminal.printLine("Join the shards with `casebook report DIR...`.");
    terminal.printJson(shardResults.get(shardResults.size() - 1));
  }
}
