package casebook.cli.output;

import casebook.cli.output.Terminal.Style;
import casebook.commands.trial.KnownCase;
import casebook.commands.trial.ReleaseAnswer;
import casebook.commands.trial.TrialResult;
import casebook.commands.trial.TryRequest;
import casebook.commands.trial.TryResult;
import casebook.commands.trial.TryRunner;
import casebook.io.InvalidInputException;
import casebook.results.RunResult;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints what releases answered: a column for each answer, with the differing rows marked. */
public final class TrialPrinter implements TryRunner.WatchListener {
  private static final int MAX_WIDTH = 120;
  private static final int RELEASES_PER_LINE = 3;
  private static final String COLUMN_SEPARATOR = "  | ";
  private static final String MARK = AnswerFormatter.MARK;

  private final Terminal terminal;
  private final TryRequest request;

  private record Column(List<String> heading, List<String> body) {
    int getWidth() {
      return Stream.concat(heading.stream(), body.stream())
          .mapToInt(Terminal::getDisplayWidth)
          .max()
          .orElse(0);
    }
  }

  public TrialPrinter(Terminal terminal, TryRequest request) {
    this.terminal = terminal;
    this.request = request;
  }

  @Override
  public void onResult(TryResult result) {
    printAnswers(result.trial(), request.ordered());
    result
        .notCompared()
        .forEach(exclusion -> terminal.printLine("Not compared: " + exclusion + "."));
    result.hints().forEach(hint -> terminal.printLine("Hint: " + hint + "."));
    for (KnownCase knownCase : result.knownCases()) {
      terminal.printLines(
          "",
          List.of(
              "The error on %s matches a known case: %s"
                  .formatted(String.join(", ", knownCase.releases()), knownCase.title()),
              "  casebook show " + knownCase.id()));
    }
    terminal.printJson(TryDocument.of(result));
  }

  @Override
  public void onInvalidInput(InvalidInputException error) {
    terminal.printError(String.valueOf(error.getMessage()));
  }

  @Override
  public void onWaiting(Duration elapsed) {
    terminal.printNote(
        "Took %s. Watching %s; Ctrl-C ends.\n"
            .formatted(Terminal.formatSeconds(elapsed.toMillis()), request.input().file()));
  }

  private void printAnswers(TrialResult result, boolean ordered) {
    List<List<RunResult>> groups =
        result.groups().stream()
            .map(group -> group.stream().map(ReleaseAnswer::result).toList())
            .toList();
    List<ReleaseAnswer> firstAnswers = result.groups().stream().map(group -> group.get(0)).toList();
    AnswerFormatter formatter = new AnswerFormatter(firstAnswers, ordered);
    List<Column> columns =
        IntStream.range(0, groups.size())
            .mapToObj(
                index ->
                    new Column(
                        formatHeading(groups.get(index)),
                        formatter.format(firstAnswers.get(index))))
            .toList();
    if (columns.stream().mapToInt(column -> column.getWidth() + COLUMN_SEPARATOR.length()).sum()
        <= MAX_WIDTH) {
      printSideBySide(columns);
    } else {
      columns.forEach(column -> printSideBySide(List.of(column)));
    }
    boolean hasMarks =
        columns.stream()
            .flatMap(column -> column.body.stream())
            .anyMatch(line -> line.startsWith(MARK));
    terminal.printLines("", TrialSummary.format(result, hasMarks));
  }

  private static List<String> formatHeading(List<RunResult> group) {
    List<String> names = group.stream().map(RunResult::formatRelease).toList();
    return IntStream.iterate(0, from -> from < names.size(), from -> from + RELEASES_PER_LINE)
        .mapToObj(from -> names.subList(from, Math.min(names.size(), from + RELEASES_PER_LINE)))
        .map(line -> String.join(", ", line))
        .toList();
  }

  private void printSideBySide(List<Column> columns) {
    printLines(columns, Column::heading, line -> terminal.applyStyle(Style.STRONG, line));
    printLines(
        columns,
        Column::body,
        line -> line.startsWith(MARK) ? terminal.applyStyle(Style.BAD, line) : line);
    terminal.printLine("");
  }

  private void printLines(
      List<Column> columns, Function<Column, List<String>> part, UnaryOperator<String> styler) {
    int height = columns.stream().map(part).mapToInt(List::size).max().orElse(0);
    for (int index = 0; index < height; index++) {
      StringJoiner line = new StringJoiner(COLUMN_SEPARATOR);
      for (Column column : columns) {
        List<String> lines = part.apply(column);
        String text = index < lines.size() ? lines.get(index) : "";
        line.add(
            styler.apply(text) + " ".repeat(column.getWidth() - Terminal.getDisplayWidth(text)));
      }
      terminal.printLine(line.toString().stripTrailing());
    }
  }
}
