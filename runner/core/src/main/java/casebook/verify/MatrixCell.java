package casebook.verify;

import casebook.judge.Outcome;
import casebook.model.Case;
import casebook.model.InvalidCase;
import casebook.model.Release;
import casebook.model.Side;
import casebook.results.CaseFiles;
import casebook.results.CaseResult;
import casebook.results.ReleaseRecord;
import casebook.results.Results;
import casebook.results.RunResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One release case on one release: its failing side there and, if that shows the symptom, each
 * workaround.
 */
public record MatrixCell(Measurement failing, List<Measurement> workarounds) {
  /** The cells' runs and cases, as a command's results. */
  public static Results toResults(
      String command, Instant start, List<MatrixCell> cells, List<InvalidCase> invalid) {
    Map<String, CaseResult> cases = new LinkedHashMap<>();
    cells.forEach(
        cell ->
            cases.computeIfAbsent(
                cell.getCase().id(),
                id -> CaseResult.of(cell.getCase(), null, null, CaseFiles.of(cell.getCase()))));
    return Results.of(command, start, List.copyOf(cases.values()), getRuns(cells), invalid);
  }

  public static List<RunResult> getRuns(List<MatrixCell> cells) {
    return cells.stream()
        .flatMap(cell -> cell.getMeasurements().stream())
        .map(Measurement::toResult)
        .toList();
  }

  public Case getCase() {
    return failing.testCase();
  }

  public Release getRelease() {
    return failing.getRun().side().release();
  }

  public Outcome getOutcome() {
    return failing.getOutcome();
  }

  public List<Measurement> getMeasurements() {
    return Stream.concat(Stream.of(failing), workarounds.stream()).toList();
  }

  public boolean isFlaky() {
    return toRecord().isFlaky();
  }

  /** Whether every run finished with a stable outcome. */
  public boolean isConclusive() {
    return toRecord().isConclusive();
  }

  /** Returns a line for each run with an unclassified answer, a failure, a leak or flakiness. */
  public List<String> getRemarks() {
    List<String> remarks = new ArrayList<>();
    for (Measurement measurement : getMeasurements()) {
      Side side = measurement.getRun().side();
      String prefix = side.role() == Side.Role.FAILING ? "" : "workaround " + side.name() + ": ";
      String detail = measurement.toResult().formatDetail();
      if (measurement.note() != null) {
        remarks.add(prefix + (measurement.flaky() ? "flaky: " : "") + measurement.note());
      } else if (!detail.isEmpty()) {
        remarks.add(prefix + detail);
      }
    }
    return remarks;
  }

  /** Converts this cell to its stored form. */
  public ReleaseRecord.Cell toRecord() {
    return ReleaseRecord.Cell.of(
        failing.toResult(), workarounds.stream().map(Measurement::toResult).toList());
  }
}
