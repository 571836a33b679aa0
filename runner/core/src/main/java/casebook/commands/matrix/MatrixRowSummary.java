package casebook.commands.matrix;

import casebook.judge.Judge;
import casebook.model.Case;
import casebook.model.Side;
import casebook.model.Version;
import casebook.results.ReleaseRecord;
import casebook.results.ReturnedBug;
import casebook.verify.MatrixCell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a matrix found for one case.
 *
 * @param measured the cells of this matrix
 * @param recorded the cells of the case's record before this matrix, without stale ones
 * @param keepsStaleRecord whether the record has stale cells that this matrix does not replace
 * @param changedVersions the releases whose cell contradicts the record
 * @param refutedSides the failing or fixed side, if its own release has another outcome than
 *     claimed
 * @param versionsByRemark each distinct remark on a run, with the releases that it applies to
 */
public record MatrixRowSummary(
    Case testCase,
    NavigableMap<Version, ReleaseRecord.Cell> measured,
    NavigableMap<Version, ReleaseRecord.Cell> recorded,
    boolean keepsStaleRecord,
    List<ReturnedBug> returnedBugs,
    List<Version> changedVersions,
    List<Side> refutedSides,
    Map<String, List<String>> versionsByRemark) {
  static MatrixRowSummary of(Matrix.Row row, boolean updateRecord) {
    Map<String, List<String>> versionsByRemark = new LinkedHashMap<>();
    for (MatrixCell cell : row.cells().values()) {
      for (String remark : cell.getRemarks()) {
        versionsByRemark
            .computeIfAbsent(remark, unused -> new ArrayList<>())
            .add(cell.getRelease().version().text());
      }
    }
    Case testCase = row.testCase();
    NavigableMap<Version, ReleaseRecord.Cell> measured = row.collectMeasuredCells();
    return new MatrixRowSummary(
        testCase,
        measured,
        row.recorded(),
        !updateRecord && ReleaseRecord.isStale(testCase),
        row.findReturnedBugs(),
        row.findChangedCells().stream().map(cell -> cell.getRelease().version()).toList(),
        Stream.of(testCase.getFailingSide(), testCase.getFixedSide())
            .filter(side -> isRefuted(side, measured.get(side.release().version())))
            .toList(),
        versionsByRemark);
  }

  /** Returns the number of measured releases that the record lacks. */
  public long countNewCells() {
    return measured.keySet().stream().filter(version -> !recorded.containsKey(version)).count();
  }

  public long countFlakyCells() {
    return measured.values().stream().filter(ReleaseRecord.Cell::isFlaky).count();
  }

  /** Returns the number of cells with a run that could not run. */
  public long countIncompleteCells() {
    return measured.values().stream()
        .filter(cell -> !cell.isConclusive() && !cell.isFlaky())
        .count();
  }

  private static boolean isRefuted(Side side, ReleaseRecord.@Nullable Cell cell) {
    return cell != null
        && !cell.isFlaky()
        && Judge.judgeVerdict(side.role(), cell.outcome()).isDisagreement();
  }
}
