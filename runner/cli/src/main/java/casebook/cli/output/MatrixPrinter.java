package casebook.cli.output;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import casebook.cli.output.Terminal.Style;
import casebook.commands.matrix.MatrixListener;
import casebook.commands.matrix.MatrixRequest;
import casebook.commands.matrix.MatrixRowSummary;
import casebook.model.Release;
import casebook.model.Shard;
import casebook.model.Side;
import casebook.model.Version;
import casebook.results.OutcomeRange;
import casebook.results.ReleaseRecord;
import casebook.results.ReturnedBug;
import java.util.List;
import java.util.Map;

/** Prints the rows and the summary of a matrix. */
public final class MatrixPrinter implements MatrixListener {
  private static final String INDENT = "    ";

  private final Terminal terminal;

  public MatrixPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void onNewReleases(
      MatrixRequest request, List<Release> releases, List<String> lookupErrors) {
    lookupErrors.forEach(terminal::printError);
    terminal.printLine(
        "New releases"
            + (request.getShard().equals(Shard.WHOLE) ? "" : " for this shard")
            + (request.execution().offline() ? ", by the engines' own lists: " : ": ")
            + (releases.isEmpty()
                ? "none found"
                : releases.stream().map(Release::toString).collect(joining(", "))));
  }

  @Override
  public void onResumed(int observationCount) {
    terminal.printNote(
        "Resuming with " + Terminal.formatCount(observationCount, "stored observation"));
  }

  @Override
  public void onRowMeasured(MatrixRowSummary row) {
    terminal.printLine(
        terminal.applyStyle(Style.STRONG, row.testCase().id())
            + "  "
            + OutcomeRange.of(row.measured()).stream()
                .map(
                    range ->
                        range
                            + " "
                            + terminal.applyStyle(Style.of(range.outcome()), range.outcome()))
                .collect(joining(", ")));
    if (row.keepsStaleRecord()) {
      terminal.printLine(
          INDENT
              + "its record is "
              + ReleaseRecord.STALE_REASON
              + "; --record replaces the stale cells");
    }
    for (ReturnedBug bug : row.returnedBugs()) {
      printFinding(
          "returned",
          "in %s: the symptom is back after %s, which is correct"
              .formatted(bug.version(), bug.fixedVersion()));
    }
    for (Version version : row.changedVersions()) {
      printFinding(
          "changed",
          "on %s: recorded %s, now %s"
              .formatted(
                  version,
                  formatCell(row.recorded(), version),
                  formatCell(row.measured(), version)));
    }
    for (Side side : row.refutedSides()) {
      Version version = side.release().version();
      printFinding(
          "contradicts case.yaml",
          "on %s: the %s release gives %s; `casebook verify` shows the details"
              .formatted(version, side.role(), formatCell(row.measured(), version)));
    }
    row.versionsByRemark()
        .forEach(
            (remark, versions) ->
                terminal.printLines(INDENT, List.of(String.join(" ", versions) + ": " + remark)));
  }

  @Override
  public void onFinished(List<MatrixRowSummary> rows, boolean recordsUpdated) {
    terminal.printLine("");
    for (MatrixRowSummary row : rows) {
      for (ReturnedBug bug : row.returnedBugs()) {
        terminal.printLine(
            terminal.applyStyle(Style.BAD, "A fixed bug has returned: ")
                + "%s on %s:%s"
                    .formatted(row.testCase().id(), row.testCase().getEngine(), bug.version()));
      }
    }
    terminal.printLine(
        "%s of %s: %s changed, %s new, %s flaky, %s could not run%s"
            .formatted(
                Terminal.formatCount(
                    rows.stream().mapToInt(row -> row.measured().size()).sum(), "cell"),
                Terminal.formatCount(rows.size(), "case"),
                rows.stream().mapToInt(row -> row.changedVersions().size()).sum(),
                rows.stream().mapToLong(MatrixRowSummary::countNewCells).sum(),
                rows.stream().mapToLong(MatrixRowSummary::countFlakyCells).sum(),
                rows.stream().mapToLong(MatrixRowSummary::countIncompleteCells).sum(),
                recordsUpdated ? ". Recorded all but the last two kinds." : ""));
  }

  private void printFinding(String label, String description) {
    terminal.printLine(INDENT + terminal.applyStyle(Style.BAD, label) + " " + description);
  }

  private static String formatCell(Map<Version, ReleaseRecord.Cell> cells, Version version) {
    ReleaseRecord.Cell cell = requireNonNull(cells.get(version));
    return cell.outcome() + (cell.workarounds().isEmpty() ? "" : " " + cell.workarounds());
  }
}
