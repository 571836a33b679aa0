package casebook.cli.output;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import casebook.cli.output.Terminal.Style;
import casebook.commands.udaf.Fault;
import casebook.commands.udaf.UdafResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints the result of {@code udaf}. */
public final class UdafPrinter {
  private static final int MAX_LINE_NUMBERS = 8;

  private final Terminal terminal;

  public UdafPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  public void print(UdafResult result) {
    String aggregateClass = result.className() + " on " + result.engine() + ":" + result.version();
    UdafResult.Checked checked = result.checked();
    if (checked == null) {
      terminal.printError(aggregateClass + " could not be checked: " + result.reason());
      return;
    }
    terminal.printLine(terminal.applyStyle(Style.STRONG, aggregateClass));
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("interface", checked.contract());
    properties.put(
        "input",
        Terminal.formatCount(checked.rows(), "row")
            + " of "
            + String.join(", ", checked.columns()));
    properties.put("single pass", requireNonNullElse(checked.singlePass(), ""));
    properties.put("rows reversed", requireNonNullElse(checked.reversedPass(), ""));
    terminal.printProperties(properties);
    result.faults().forEach(this::printFault);
    terminal.printLine("");
    if (!result.faults().isEmpty()) {
      terminal.printLine(
          terminal.applyStyle(Style.BAD, Terminal.formatCount(result.faults().size(), "fault"))
              + (checked.singlePass() == null
                  ? " before any rows were split"
                  : " in " + Terminal.formatCount(checked.schedules(), "schedule"))
              + " (seed "
              + result.seed()
              + ").");
    }
    if (result.reason() != null) {
      terminal.printLine(
          terminal.applyStyle(Style.BAD, "Nothing was compared")
              + " that tests the merge: "
              + result.reason()
              + ".");
    } else if (result.faults().isEmpty()) {
      printEvidence(result, checked);
    }
  }

  private void printEvidence(UdafResult result, UdafResult.Checked checked) {
    terminal.printLine(
        "%s in %s (seed %d), each compared with a single pass over the same rows."
            .formatted(
                terminal.applyStyle(Style.GOOD, "No fault"),
                Terminal.formatCount(checked.passedCount(), "schedule"),
                result.seed()));
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put(
        "contract",
        "as %s:%s calls it; no other engine was checked"
            .formatted(result.engine(), result.version()));
    properties.put("identical", formatCount(checked.identicalCount(), ""));
    properties.put(
        "equivalent",
        formatCount(
            checked.passedCount() - checked.identicalCount() - checked.otherRowOrderCount(),
            ", up to rounding, element order or --tolerance"));
    properties.put("other row order", formatCount(checked.otherRowOrderCount(), ""));
    properties.put(
        "not compared",
        formatCount(
            checked.schedules() - checked.passedCount(),
            " more: the single pass throws, or there are too many row orders to try"));
    terminal.printProperties(properties);
    if (checked.reversedPass() != null) {
      terminal.printLine(
          "The result depends on the order of the rows, which a cluster does not keep.");
    }
  }

  /** Returns an empty string for 0, which omits the line. */
  private static String formatCount(int count, String description) {
    return count == 0 ? "" : count + description;
  }

  private void printFault(Fault fault) {
    String title =
        switch (fault.kind()) {
          case STATIC_STATE -> "State in a static field";
          case WRONG_RESULT -> "A wrong result";
          case EXCEPTION ->
              fault.expected() == null ? "An exception, even in a single pass" : "An exception";
          case ROW_ORDER -> "A result that differs from a single pass in the same row order";
        };
    terminal.printLine("");
    terminal.printLine(
        terminal.applyStyle(
            Style.BAD,
            title
                + (fault.needs().isEmpty()
                    ? ""
                    : ", with " + String.join(" and ", fault.needs()))));
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put(
        fault.minimal() ? "smallest input" : "input",
        fault.partitions().stream().map(UdafPrinter::formatPartition).collect(joining("  ")));
    properties.put(
        "other group", fault.otherGroup() == null ? "" : formatPartition(fault.otherGroup()));
    properties.put("single pass", requireNonNullElse(fault.expected(), ""));
    properties.put(
        fault.steps().isEmpty() ? "the next" : "these steps",
        requireNonNullElse(fault.actual(), ""));
    terminal.printProperties(properties);
    printSteps(fault.steps());
    terminal.printLine("");
    terminal.printLine("  " + terminal.applyStyle(Style.STRONG, fault.cause() + "."));
    if (fault.kind() == Fault.Kind.ROW_ORDER) {
      terminal.printLine(
          "  Single passes also differ by row order. If any order will do, pass --any-order;");
      terminal.printLine("  if the aggregate is approximate, pass --tolerance.");
    }
    if (!fault.onAllRows().isEmpty()) {
      terminal.printLine("");
      terminal.printLine("  On all the rows:");
    }
    for (Fault.Example example : fault.onAllRows()) {
      terminal.printLines(
          "    ",
          List.of(
              example.partitions().stream().collect(joining("] [", "[", "] gives "))
                  + example.actual(),
              "  " + example.cause() + "."));
    }
  }

  private void printSteps(List<Fault.Line> steps) {
    int taskWidth = Terminal.computeColumnWidth(steps.stream().map(Fault.Line::task));
    int callWidth = Terminal.computeColumnWidth(steps.stream().map(UdafPrinter::formatCall));
    int bufferWidth =
        Terminal.computeColumnWidth(
            steps.stream().map(step -> requireNonNullElse(step.buffer(), "")));
    String task = "";
    for (Fault.Line step : steps) {
      if (task.isEmpty()) {
        terminal.printLine("");
      }
      String text =
          Terminal.pad(step.task().equals(task) ? "" : step.task(), taskWidth)
              + Terminal.pad(formatCall(step), callWidth)
              + Terminal.pad(requireNonNullElse(step.buffer(), ""), bufferWidth)
              + requireNonNullElse(step.state(), "(throws)");
      if (step.wrong()) {
        terminal.printLine(terminal.applyStyle(Style.BAD, "> " + text + "   <- first wrong step"));
      } else {
        terminal.printLines("  ", List.of(text));
      }
      task = step.task();
    }
  }

  private static String formatCall(Fault.Line step) {
    return step.call() + (step.rows() == null ? "" : " " + step.rows());
  }

  private static String formatPartition(Fault.Partition partition) {
    List<Long> lines = partition.lines();
    if (lines.isEmpty() || lines.size() > MAX_LINE_NUMBERS) {
      return "[" + partition.rows() + "]";
    }
    return "[%s] (line%s %s)"
        .formatted(
            partition.rows(),
            lines.size() == 1 ? "" : "s",
            lines.stream().map(String::valueOf).collect(joining(", ")));
  }
}
